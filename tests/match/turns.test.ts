import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { ratingTable } from '../../src/features/ratings/index.ts';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { DAY, MINUTE, SECOND } from '../../src/lib/durations.ts';
import { expire } from '../../src/match/deadlines.ts';
import { reportBoards } from '../../src/match/follow-delivery.ts';
import { recordOf, replay } from '../../src/match/record.ts';
import { duePeople } from '../../src/match/rules/players.ts';
import { deadlineOf } from '../../src/match/rules/time-control.ts';
import { ann, bob, cat, dan, LADDER, openClub } from './support.ts';

// Seeds are secret in play. Here they come from the test, so that a failure can be repeated.
beforeEach(() => {
  const spy = vi.spyOn(crypto, 'randomBytes').mockReturnValue(Buffer.alloc(16));
  syncBuiltinESMExports();
  return () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
});

test.each([
  ['live', 90 * SECOND, 30 * SECOND],
  ['relaxed', 15 * MINUTE, 5 * MINUTE],
  ['daily', 2 * DAY, DAY],
])('a %s clock gives turn 1 extra time', (pace, first, later) => {
  const { duel, order, match } = openClub();
  const id = duel(ann, bob, { pace });
  expect(deadlineOf(match(id), Date.now()) - Date.now()).toBe(first);
  order(id, ann);
  order(id, bob);
  expect(deadlineOf(match(id), Date.now()) - Date.now()).toBe(later);
});

test('a missed turn plays a safe move, and three in a row resign', () => {
  const { duel, order, timeOut, match } = openClub();
  const id = duel();
  const turnWithout = (absent) => {
    order(id, ann);
    if (absent) timeOut(id);
    else order(id, bob);
  };
  for (const absent of [false, true, true, false, true, true]) turnWithout(absent);
  expect(match(id)).toMatchObject({ state: 'running', turn: 7 });
  turnWithout(true);
  expect(match(id).players.map(({ verdict, resignedTurn }) => [verdict, resignedTurn])).toEqual([
    ['won', null],
    ['lost', 7],
  ]);
});

test('a deadline does nothing early, or once its turn has been played', () => {
  const { store, duel, order, match, show } = openClub();
  const id = duel();
  show(id);
  expire(store, id);
  order(id, ann);
  vi.setSystemTime(match(id).deadline);
  order(id, bob);
  expire(store, id);
  expect(match(id)).toMatchObject({ state: 'running', turn: 2, deadline: null });
});

test.each([
  ['the clock', ({ timeOut }, id) => timeOut(id)],
  ['a resignation', ({ resign }, id) => resign(id, ann)],
])('%s calls off a match that someone never moved in', (_, end) => {
  const club = openClub();
  const id = club.duel();
  club.order(id, ann);
  end(club, id);
  expect(club.match(id)).toMatchObject({ state: 'calledOff', callOffReason: 'neverMoved', rated: false });
  expect(ratingTable(club.store).size({ ...LADDER, period: 'all' })).toBe(0);
});

test('in a lobby of four a bot plays for a no-show, unrated, until their first order', () => {
  const { open, join, order, resign, timeOut, match } = openClub();
  const id = open({ humans: 4 });
  for (const person of [bob, cat, dan]) join(id, person);
  for (const person of [ann, bob]) order(id, person);
  timeOut(id);
  expect(match(id)).toMatchObject({ state: 'running', turn: 2, rated: false });
  for (const person of [cat, ann, bob]) order(id, person);
  for (const person of [ann, bob]) order(id, person);
  expect([match(id).turn, duePeople(match(id)).map(({ name }) => name)]).toEqual([3, ['Cat']]);
  for (const person of [ann, bob, cat]) resign(id, person);
  expect(match(id).players.find(({ verdict }) => verdict === 'won')).toMatchObject({
    kind: 'bot',
    userId: null,
  });
});

test('a match that stays paused on its first turn is called off', () => {
  const { store, duel, order, match } = openClub();
  const id = duel();
  store.messages.block(id, 'forbidden', 0);
  reportBoards(store, id);
  order(id, ann);
  vi.setSystemTime(Date.now() + 7 * DAY);
  expire(store, id);
  expect(match(id).callOffReason).toBe('unreachable');
});

test('alone, a day of silence resigns', () => {
  const { open, playTurn, timeOut, match } = openClub();
  const id = open();
  playTurn(id);
  const before = Date.now();
  timeOut(id);
  expect(Date.now() - before).toBe(DAY);
  expect(match(id).players[0].verdict).toBe('lost');
});

test('a replay of the stored orders and resignations gives the stored position', () => {
  const { store, open, playTurn, match, resign } = openClub();
  const matches = fc.record({
    game: fc.constantFrom(...GAME_IDS),
    seed: fc.uint8Array({ minLength: 16, maxLength: 16 }),
    isLarge: fc.boolean(),
    resignAt: fc.integer({ min: 2, max: 50 }),
  });
  const replaysWhole = ({ game, seed, isLarge, resignAt }) => {
    vi.mocked(crypto.randomBytes).mockReturnValue(Buffer.from(seed));
    const id = open({ game, bots: isLarge && game !== 'tanks' ? 3 : 1 });
    while (match(id).state === 'running') {
      if (match(id).turn === resignAt) resign(id, ann);
      if (match(id).state === 'running') playTurn(id);
    }
    const last = replay(recordOf(store, match(id))).at(-1);
    const { rules, position } = match(id);
    expect(rules.print(last.position)).toBe(rules.print(position));
  };
  fc.assert(fc.property(matches, replaysWhole), { numRuns: 8 });
  expect(crypto.randomBytes).toHaveBeenCalled();
});
