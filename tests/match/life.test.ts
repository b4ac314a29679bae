// The life of a match under any inputs at all, with no database.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { findGame } from '../../src/games/list.ts';
import { replay } from '../../src/match/record.ts';
import { apply } from '../../src/match/rules/apply.ts';
import { botsToAsk, orderFrom, questionFor } from '../../src/match/rules/bots.ts';
import { newMatch } from '../../src/match/rules/create.ts';
import { duePeople, playerOf, turnToShow } from '../../src/match/rules/players.ts';
import { isRefusal } from '../../src/text/refusal.ts';

const PEOPLE = ['1', '2', '3', '4', '5'];
const someone = fc.constantFrom(...PEOPLE);

const specs = fc.record({
  game: fc.constantFrom(...GAME_IDS),
  seed: fc.nat().map((number) => `secret-${number}`),
  pace: fc.constantFrom('live', 'daily'),
  turns: fc.constantFrom('timed', 'timedInCompany'),
  noShow: fc.constantFrom('callOff', 'forfeit'),
  others: fc.array(fc.constantFrom('person', 'person', 'bot', 'empty', 'invited'), {
    minLength: 3,
    maxLength: 3,
  }),
  isDuel: fc.boolean(),
});

/** Each makes an input from the match as it is, so that most are ones that it could really get. */
const moves = fc.oneof(
  {
    weight: 12,
    arbitrary: fc.nat().map((pick) => (match) => orderBy(match, duePeople(match)[0]?.userId, pick)),
  },
  {
    weight: 4,
    arbitrary: fc
      .tuple(someone, fc.nat(), fc.constantFrom(0, 0, -1, 1))
      .map(([userId, pick, off]) => (match) => ({ ...orderBy(match, userId, pick), turn: match.turn + off })),
  },
  { weight: 8, arbitrary: fc.constant(botOrders) },
  { weight: 5, arbitrary: fc.constant(allShown) },
  {
    weight: 4,
    arbitrary: someone.map((id) => () => ({
      kind: 'join',
      person: { id, name: id },
      isNewcomer: false,
      busy: [],
    })),
  },
  { weight: 2, arbitrary: fc.subarray([0, 1]).map((cutOff) => () => ({ kind: 'deadline', cutOff })) },
  {
    weight: 1,
    arbitrary: fc
      .tuple(fc.constantFrom('leave', 'start', 'start', 'resign', 'arm', 'extend'), someone)
      .map(([kind, userId]) => ({ turn }) => ({ kind, userId, turn, busy: [], action: 'bomb' })),
  },
  {
    weight: 1,
    arbitrary: fc
      .boolean()
      .map((isLost) => () => ({ kind: 'boards', boards: [{ shownTurn: null, isBlocked: !isLost, isLost }] })),
  },
  { weight: 1, arbitrary: fc.constantFrom(1000, 3_600_000).map((away) => () => ({ kind: 'absence', away })) },
);

function orderBy(match, userId = '1', pick = 0) {
  const seat = playerOf(match, userId)?.seat ?? 0;
  const legal =
    match.status.playing[seat] && !match.status.outcome ? match.rules.legalOrders(match.view, seat) : [];
  return { kind: 'order', userId, turn: match.turn, order: legal[pick % legal.length] ?? 'stay' };
}

function botOrders(match) {
  return {
    kind: 'botOrders',
    turn: match.turn,
    orders: botsToAsk(match).map(({ seat }) => orderFrom('easy', match, seat)),
  };
}

function allShown(match) {
  return { kind: 'boards', boards: [{ shownTurn: turnToShow(match), isBlocked: false, isLost: false }] };
}

function begin({ others, isDuel, ...spec }) {
  const rules = findGame(spec.game);
  const kinds = ['person', ...others].slice(0, isDuel ? 2 : rules.seatCounts.at(-1));
  const seats = kinds.map((kind, team) => {
    const userId = kind === 'person' || kind === 'invited' ? PEOPLE[team] : null;
    return { team, kind, userId, name: userId };
  });
  const terms = {
    openSeats: null,
    variant: null,
    level: 'easy',
    ladderId: '100',
    isPractice: false,
    origin: 'test',
  };
  const first = newMatch({ ...terms, ...spec, id: 1, key: '', shardKey: 0, teaches: false, rules, seats }, 1);
  const life = {
    first,
    match: first,
    now: 1,
    events: [],
    give(input) {
      const { match } = life;
      if (input.kind === 'deadline') life.now = Math.max(life.now, match.deadline ?? 0);
      if (input.kind === 'absence') {
        input.since = life.now;
        life.now += input.away;
      }
      const before = JSON.stringify(match);
      const applied = apply(match, input, ++life.now);
      if (JSON.stringify(match) !== before)
        throw new Error(`${input.kind} changed the match that it was given`);
      if (isRefusal(applied)) return;
      life.events.push(...applied.events.map((event) => ({ ...event, during: match.turn })));
      life.match = applied.match;
    },
  };
  return life;
}

/** Plays the inputs, and then lets the boards come back and everyone walk away. */
const lives = fc
  .tuple(specs, fc.array(moves, { minLength: 20, maxLength: 80 }))
  .map(([spec, inputs]) => () => {
    const life = begin(spec);
    for (const inputFor of inputs) life.give(inputFor(life.match));
    for (let rounds = 0; !life.match.endedAt && rounds < 250; rounds++)
      for (const inputFor of [botOrders, allShown, () => ({ kind: 'deadline', cutOff: [] })])
        life.give(inputFor(life.match));
    return life;
  });

/** The log, by turn and seat. */
function ordersIn(match, events) {
  const orders = Array.from({ length: match.turn }, () => match.players.map(() => undefined));
  for (const { kind, turn, seat, order, during } of events.filter(({ kind }) => kind.startsWith('order'))) {
    expect(turn, 'an order is only ever for the turn that is open').toBe(during);
    orders[turn - 1][seat] = kind === 'ordered' ? order : undefined;
  }
  return orders;
}

test('a match always ends, takes no order twice, and replays from its log to the same position', () => {
  const endings = new Set();
  fc.assert(
    fc.property(lives, (live) => {
      const { first, match, events } = live();
      const { rules, players } = match;
      endings.add(match.callOffReason ?? (match.turn > 3 ? 'played' : 'short'));

      expect(events.filter(({ kind }) => kind === 'ended')).toHaveLength(1);
      expect(players.every(({ verdict }) => verdict)).toBe(true);
      expect(match.deadline).toBeNull();

      const orders = ordersIn(match, events);
      if (match.state !== 'finished') return;
      const moments = replay({
        game: match.game,
        rulesVersion: rules.rulesVersion,
        seed: match.seed,
        startPosition: rules.print(first.position),
        resignedTurns: players.map(({ resignedTurn }) => resignedTurn),
        orders: orders.slice(0, -1),
      });
      expect(rules.print(moments.at(-1).position)).toBe(rules.print(match.position));
    }),
    { numRuns: 150 },
  );
  expect([...endings]).toEqual(
    expect.arrayContaining(['played', 'neverMoved', 'neverReturned', 'expired', 'unreachable']),
  );
});

const comingsAndGoings = fc.oneof(
  fc.constant(() => ({ kind: 'addBot' })),
  fc.nat(5).map((seat) => () => ({ kind: 'removeBot', seat })),
  someone.map((userId) => () => ({ kind: 'leave', userId })),
  someone.map((id) => () => ({ kind: 'join', person: { id, name: id }, isNewcomer: false, busy: [] })),
  fc.constant(() => ({ kind: 'deadline', cutOff: [] })),
);

test('on the beat with open seats, a match keeps its limits and its time, ends, and replays from its log', () => {
  const inputs = fc.array(fc.oneof(moves, comingsAndGoings), { minLength: 40, maxLength: 80 });
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(4, 12), inputs, (seed, openSeats, inputs) => {
      const terms = { game: 'party', pace: 'live', turns: 'beat', openSeats, seed: `secret-${seed}` };
      const life = begin({ ...terms, others: ['bot'], isDuel: true });
      for (const inputFor of inputs) {
        const { turn, turnOpenedAt } = life.match;
        life.give(inputFor(life.match));
        const { match, now } = life;
        if (match.endedAt) break;
        expect(match.status.playing.filter(Boolean).length).toBeLessThanOrEqual(openSeats);
        expect(match.deadline).toBeLessThanOrEqual(now + 15_000);
        if (match.turn > turn) expect(now).toBeGreaterThanOrEqual(turnOpenedAt + 6000);
      }
      for (let turns = 0; turns < 20; turns++) life.give({ kind: 'deadline', cutOff: [] });

      const { first, match, events } = life;
      const { rules } = match;
      expect(events.filter(({ kind }) => kind === 'ended')).toHaveLength(1);
      const userIds = match.players.flatMap(({ userId }) => userId ?? []);
      expect(new Set(userIds).size).toBe(userIds.length);
      for (const { kind } of events) seen.add(kind);
      seen.add(match.state);
      const moments = replay({
        ...terms,
        rulesVersion: rules.rulesVersion,
        startPosition: rules.print(first.position),
        resignedTurns: [],
        seatChanges: events.filter(({ kind }) => kind === 'entered' || kind === 'left'),
        orders: ordersIn(match, events).slice(0, -1),
      });
      expect(rules.print(moments.at(-1).position)).toBe(rules.print(match.position));
    }),
    { numRuns: 25, seed: 1 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['entered', 'left', 'orderWithdrawn', 'finished']));
  for (const never of ['paused', 'calledBack', 'clockStopped']) expect(seen).not.toContain(never);
});

test('an order that is sent again after its turn was played is refused', () => {
  const life = begin({ game: 'bomber', seed: 's', pace: 'live', others: ['person'], isDuel: true });
  const [first, second] = ['1', '2'].map((userId) => orderBy(life.match, userId));
  for (const input of [first, second]) life.give(input);
  expect(life.match.turn).toBe(2);
  expect(apply(life.match, second, life.now)).toMatchObject({ refusal: { key: 'refusal.oldTurn' } });
});

test('a bot is told neither the seed nor what is hidden, and each seat and turn has its own luck', () => {
  const { match } = begin({
    game: 'bomber',
    seed: 'the-secret',
    pace: 'live',
    others: ['bot'],
    isDuel: true,
  });
  const questions = [
    questionFor(match, 1, 'expert'),
    questionFor(match, 0, 'expert'),
    questionFor({ ...match, turn: 2 }, 1, 'expert'),
  ];
  expect(JSON.stringify(questions)).not.toContain('the-secret');
  expect(questions[0].view).not.toBe(match.rules.print(match.position));
  expect(new Set(questions.map(({ seed }) => seed)).size).toBe(3);
});
