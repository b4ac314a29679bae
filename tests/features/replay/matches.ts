import { vi } from 'vitest';
import { randomStream } from '../../../src/games/kit/random.ts';
import { findGame } from '../../../src/games/list.ts';
import { expire } from '../../../src/match/deadlines.ts';
import { reportBoards } from '../../../src/match/follow-delivery.ts';
import { newMatch } from '../../../src/match/rules/create.ts';
import { duePlayers } from '../../../src/match/rules/players.ts';
import { submit } from '../../../src/match/submit.ts';
import { PLACE } from '../../match/support.ts';

const NAMES = ['Ann', 'Bob', 'Cat', 'Dan'];

/** A running match under any version of the rules, in which the first two seats are people. */
function startSeeded(store, game, seed, teams) {
  const seats = teams.map((team, seat) =>
    seat < 2
      ? { team, kind: 'person', userId: `${seed}/${seat}`, name: NAMES[seat] }
      : { team, kind: 'bot', userId: null, name: null },
  );
  const id = store.matches.nextId();
  const terms = {
    ...{ game: game.id, variant: null, level: 'normal', pace: 'live', turns: 'timed', noShow: 'forfeit' },
    ...{ ladderId: PLACE.serverId, origin: 'command', isPractice: false, openSeats: null },
  };
  store.servers.add(PLACE.serverId);
  store.matches.add(
    newMatch({ ...terms, id, key: '', shardKey: 0, teaches: false, rules: game, seed, seats }, Date.now()),
  );
  return id;
}

/**
 * Plays a match through the store, with careless orders, missed turns and resignations. Gives it, and a log of each
 * turn that is kept as it is played and owes nothing to the replay's code.
 */
export function playSeeded(store, { id: gameId, rulesVersion }, seed) {
  const game = findGame(gameId, rulesVersion);
  const random = randomStream(seed, 'habits');
  const lineUps = [
    [0, 1],
    [0, 1],
    ...(game.seatCounts.includes(4) ? [[0, 1, 2, 3]] : []),
    ...(game.hasTeams ? [[0, 1, 0, 1]] : []),
  ];
  const teams = random.pick(lineUps);
  const habits = teams.map(() => ({
    level: random.pick(['easy', 'normal']),
    careless: random.pick([0, 0.1, 0.3]),
    absent: random.pick([0, 0.1, 0.3]),
    resignsAt: random.below(5) === 0 ? 1 + random.below(gameId === 'classic' ? 60 : 20) : 0,
  }));
  const id = store.transaction(() => startSeeded(store, game, seed, teams));
  const current = () => store.matches.get(id);

  const turns = [];
  while (current().state === 'running') {
    const match = current();
    const { view, turn } = match;
    const due = duePlayers(match);
    const leaver = due.find(({ seat, userId }) => userId && habits[seat].resignsAt === turn);
    if (leaver) {
      submit(store, id, { kind: 'resign', userId: leaver.userId });
      continue;
    }
    const late = due.filter(({ seat, userId }) => userId && random.fraction() < habits[seat].absent);
    const given = due
      .filter((each) => !late.includes(each))
      .map(({ seat, userId }) => ({
        seat,
        userId,
        order:
          random.fraction() < habits[seat].careless
            ? random.pick(game.legalOrders(view, seat))
            : game.chooseOrder(habits[seat].level, view, seat, random),
      }));
    submit(store, id, { kind: 'botOrders', turn, orders: given });
    for (const { userId, order } of given)
      if (userId) submit(store, id, { kind: 'order', userId, turn, order });
    if (late.length > 0) {
      reportBoards(store, id);
      vi.setSystemTime(current().deadline);
      expire(store, id);
    }
    if (current().turn === turn) continue;

    const before = current().previousPosition;
    const log = store.orders.since(id, turn).filter((each) => each.turn === turn);
    const orders = teams.map((_, seat) => log.find((each) => each.seat === seat)?.order);
    const { position: after, events } = game.step(before, orders, seed);
    turns.push({
      game,
      seed,
      before,
      orders,
      after,
      events,
      late: late.map(({ seat }) => seat).filter((seat) => orders[seat]),
    });
  }
  return { match: current(), game, teams, turns };
}
