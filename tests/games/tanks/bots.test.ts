import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tanksScripts } from '../../../src/arena/bots/tanks-scripts.ts';
import { LEVELS } from '../../../src/games/kit/game.ts';
import { randomStream } from '../../../src/games/kit/random.ts';
import { tanks, tanks2 } from '../../../src/games/tanks/index.ts';
import { anySeat, anyTurn, position, winsOf } from './fixtures.ts';

const choose = (level, view, seat, seed) =>
  tanks.chooseOrder(level, view, seat, randomStream(String(seed)), 1000);
const choices = (level, view, seat) =>
  new Set(Array.from({ length: 20 }, (_, seed) => choose(level, view, seat, seed)));

test.each(LEVELS)('%s gives a legal order that follows from its arguments', (level) => {
  fc.assert(
    fc.property(anyTurn, anySeat, fc.nat(), ({ game, before }, seat, seed) => {
      const order = choose(level, before, seat, seed);
      expect(tanks.legalOrders(before, seat)).toContain(order);
      expect(choose(level, game.parse(game.print(before)), seat, seed)).toBe(order);
    }),
    { numRuns: 25 },
  );
});

test.each(['hard', 'expert'])(
  '%s leaves the crown for a shell that it could not dodge next turn',
  (level) => {
    const view = position('0,0', '-4000,3000', { shells: ['1 at 4450,0 by -400,0'] });
    expect(tanks.isDeadly(view, 0, 'stay')).toBe(true);
    expect([...choices(level, view, 0)].filter((order) => tanks.isDeadly(view, 0, order))).toEqual([]);
  },
);

test('Hard leans to circling a rock clockwise while its enemy comes back shielded', () => {
  const view = position('1400,2300', '-4000,-3000 score 0 shield 2');
  const orders = Array.from({ length: 100 }, (_, seed) => choose('hard', view, 0, seed));
  const [clockwise, anticlockwise] = ['orbit clockwise', 'orbit anticlockwise'].map(
    (orbit) => orders.filter((order) => order === orbit).length,
  );
  expect(clockwise).toBeGreaterThan(Math.max(40, 2 * anticlockwise));
});

test.each(['hard', 'expert'])('%s mixes its orders under the gun', (level) => {
  const places = ['2000,-1000', '0,-2000', '-2000,1000', '1000,-1000'];
  const mixed = places.filter((place) => choices(level, position(place, '0,0'), 1).size > 1);
  expect(mixed.length).toBeGreaterThanOrEqual(3);
});

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
  ['expert', 'hard'],
])('%s beats %s', (level, below) => {
  expect(winsOf(tanks2, level, below, 20)).toBeGreaterThanOrEqual(14);
});

const scripted = (name) => (view, seat, random) => tanksScripts[name]({ game: tanks2, view, seat, random });

test('a newcomer mostly beats Easy', () => {
  expect(winsOf(tanks2, scripted('newcomer'), 'easy', 60)).toBeGreaterThanOrEqual(42);
});

test('sitting on the crown does not always beat Easy, and loses to Normal', () => {
  expect(winsOf(tanks2, scripted('crown'), 'easy', 60)).toBeLessThan(58);
  expect(winsOf(tanks2, scripted('crown'), 'normal', 60)).toBeLessThan(25);
});
