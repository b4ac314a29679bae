import { resign } from '../../../src/features/play/orders/orders.ts';
import { findGame } from '../../../src/games/list.ts';
import { randomStream } from '../../../src/games/random.ts';
import { createMatch } from '../../../src/match/create.ts';
import { expire } from '../../../src/match/deadlines.ts';
import { duePlayers } from '../../../src/match/rules/players.ts';
import { advance } from '../../../src/match/rules/turn.ts';
import { PLACE } from '../../match/support.ts';

const NAMES = ['Ann', 'Bob', 'Cat', 'Dan'];

/** A running match under any version of the rules, in which the first two seats are people. */
function startSeeded(store, game, seed, teams) {
  const seats = teams.map((team, seat) =>
    seat < 2
      ? { team, kind: 'person', userId: `${seed}/${seat}`, name: NAMES[seat], place: PLACE }
      : { team, kind: 'bot', userId: null, name: null, place: PLACE },
  );
  const terms = {
    level: 'normal',
    pace: 'live',
    ladderId: PLACE.serverId,
    origin: 'command',
    noShow: 'forfeit',
  };
  const position = game.print(game.setUp(seed, teams));
  const match = {
    ...createMatch(store, { ...terms, game: game.id, seats }),
    ...{ rulesVersion: game.rulesVersion, seed, position, startPosition: position },
  };
  const id = store.matches.add(match);
  store.matches.save({ ...match, id });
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
    const loaded = loadMatch(store, current());
    const { match, view } = loaded;
    const due = duePlayers(loaded);
    const leaver = due.find(({ seat, userId }) => userId && habits[seat].resignsAt === match.turn);
    if (leaver) {
      resign(store, id, leaver.userId);
      continue;
    }
    const late = due.filter(({ seat, userId }) => userId && random.fraction() < habits[seat].absent);
    for (const player of due.filter((each) => !late.includes(each))) {
      const { seat, kind } = player;
      const order =
        random.fraction() < habits[seat].careless
          ? random.pick(game.legalOrders(view, seat))
          : game.chooseOrder(habits[seat].level, view, seat, random);
      store.orders.put(match, seat, order, kind);
      player.missedTurns = 0;
    }
    store.matches.save({ ...match, deadline: 1, deadlineKind: 'turn' });
    if (late.length > 0) expire(store, id);
    else store.transaction(() => advance(store, current()));
    if (current().turn === match.turn) continue;

    const before = game.parse(current().previousPosition);
    const orders = store.orders.of(match);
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
