import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tanks } from '../../../src/games/tanks/index.ts';
import { ORDERS } from '../../../src/games/tanks/physics/drive.ts';
import { distance, length, scaled } from '../../../src/games/tanks/physics/geometry.ts';
import { anyPlace, anyTurn, position } from './fixtures.ts';
import recorded from './recorded-match.json';

const after = (before, ...orders) => tanks.step(before, orders, 'seed').position;
const scoresAfter = (...args) => tanks.status(after(...args)).scores;

describe('a shot', () => {
  const sideBySide = position('-4000,1000', '-2000,1000');
  const inTheOpen = position('2000,-2000', '4000,-2000');

  test.each([
    ['stay', 'stay', 2],
    ['down down', 'down down', 2],
    ['stay', 'down down', 0],
    ['down down', 'stay', 0],
  ])('driving %s at a target that drives %s scores %i', (mine, theirs, points) => {
    expect(scoresAfter(inTheOpen, mine, theirs)).toEqual([points, 0]);
    expect(scoresAfter(sideBySide, mine, theirs)).toEqual([points, 0]);
  });

  test('that falls short flies on, and the other gun is loaded', () => {
    expect(tanks.print(after(position('-4000,3000', '4000,3000'), 'stay', 'stay'))).toBe(
      'turn 6 gunner 1\ntank -4000,3000 score 0\ntank 4000,3000 score 0\nshell 0 at -2000,3000 by 400,0',
    );
  });

  test('is not fired by a tank that was hit first', () => {
    const shells = ['1 at 1000,-2000 by 400,0'];
    expect(scoresAfter(position('2000,-2000', '4000,-2000', { shells }), 'stay', 'stay')).toEqual([0, 2]);
  });

  test('scores once when two shells reach the same tank, and the second flies on', () => {
    const shells = ['0 at -3000,3000 by 400,0', '0 at -2000,3000 by 400,0'];
    const next = after(position('4000,-3000', '0,3000', { shells }), 'stay', 'stay');
    expect(tanks.status(next).scores).toEqual([2, 0]);
    expect(next.shells.map(({ place }) => place)).toEqual([{ x: 1000, y: 3000 }]);
  });

  test('from the very same spot hits', () => {
    expect(scoresAfter(position('3000,0', '3000,0'), 'stay', 'stay')).toEqual([2, 0]);
  });

  test('is not fired at a shielded tank, so none lies in wait for the shield to drop', () => {
    expect(after(position('-4000,3000', '0,3000 score 0 shield 1'), 'stay', 'stay').shells).toEqual([]);
  });
});

test('a hit tank comes back far from the centre and its enemy, at a place that the seed picks', () => {
  const places = Array.from({ length: 100 }, (_, seed) => {
    const next = tanks.step(position('2000,-2000', '4000,-2000'), ['stay', 'stay'], String(seed)).position;
    const { place } = next.tanks[1];
    expect(Math.min(length(place), distance(place, next.tanks[0].place))).toBeGreaterThanOrEqual(3000);
    return `${place.x},${place.y}`;
  });
  expect(new Set(places).size).toBeGreaterThan(20);
});

test('a shield lasts two turns', () => {
  const header = 'turn 5 gunner 0';
  const shielded = (turns) => position('2000,-2000', `4000,-2000 score 0 shield ${turns}`, { header });
  expect(after(shielded(0), 'stay', 'stay').tanks[1].shield).toBe(2);
  expect([2, 1].map((turns) => after(shielded(turns), 'stay', 'stay').tanks[1].shield)).toEqual([1, 0]);
  expect(scoresAfter(shielded(1), 'stay', 'stay')).toEqual([0, 0]);
});

test.each([
  ['alone on it', '0,-1000', '4000,3000', [1, 0]],
  ['on a diagonal tile', '1000,-1000', '4000,3000', [0, 0]],
  ['together', '0,-1000', '0,1000 score 0 shield 1', [0, 0]],
  ['left alone by a hit', '0,-1000', '0,1000', [3, 0]],
])('the crown: %s', (_, first, second, scores) => {
  expect(scoresAfter(position(first, second), 'stay', 'stay')).toEqual(scores);
});

test.each([
  [24, 1, 24, undefined],
  [25, 1, 24, { ranks: [1, 2], reason: 'points' }],
  [25, 0, 26, undefined],
  [26, 2, 26, undefined],
  [27, 2, 26, { ranks: [1, 2], reason: 'points' }],
  [29, 0, 30, undefined],
  [31, 0, 30, { ranks: [1, 1], reason: 'draw' }],
])('before turn %i with a lead of %i, the last turn is %i', (turn, lead, lastTurn, outcome) => {
  const status = tanks.status(position(`0,0 score ${lead}`, '0,0', { header: `turn ${turn} gunner 0` }));
  expect([status.lastTurn, status.outcome]).toEqual([lastTurn, outcome]);
});

test('resigning loses whatever the score, and both resigning is a draw', () => {
  const resigned = tanks.resign(position('0,0 score 9', '0,0'), 0);
  expect(tanks.status(resigned).outcome).toEqual({ ranks: [2, 1], reason: 'resignation' });
  expect(tanks.status(tanks.resign(resigned, 1)).outcome.reason).toBe('draw');
  expect(tanks.parse(tanks.print(resigned))).toEqual(resigned);
});

test('turning the field round and swapping the seats changes nothing', () => {
  const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' };
  const turnOrder = (order) => order.replace(/up|down|left|right/g, (word) => OPPOSITE[word]);
  const turned = ({ gunner, tanks, shells, ...rest }) => ({
    ...rest,
    gunner: 1 - gunner,
    tanks: tanks.map((tank) => ({ ...tank, place: scaled(tank.place, -1) })).reverse(),
    shells: shells.map(({ owner, place, velocity }) => ({
      owner: 1 - owner,
      place: scaled(place, -1),
      velocity: scaled(velocity, -1),
    })),
  });
  const anyOrder = fc.constantFrom(...ORDERS);
  fc.assert(
    fc.property(anyTurn, anyPlace, anyOrder, anyOrder, ({ game, before: played }, place, first, second) => {
      // Only version 1's tanks can stand off the middle of a tile.
      const before =
        game === tanks ? { ...played, tanks: played.tanks.with(0, { ...played.tanks[0], place }) } : played;
      expect(after(turned(before), turnOrder(second), turnOrder(first))).toEqual(
        turned(after(before, first, second)),
      );
    }),
    { numRuns: 1500 },
  );
  const starts = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => tanks.setUp(seed, [0, 1]));
  expect(starts).toContainEqual(turned(starts[0]));
});

test('a position survives its notation, and events survive JSON', () => {
  fc.assert(
    fc.property(anyTurn, ({ game, after, events }) => {
      expect(game.parse(game.print(after))).toEqual(after);
      expect(JSON.parse(JSON.stringify(events))).toEqual(events);
    }),
  );
  expect(() => tanks.parse('turn 1 gunner 0\ntank 0,0 score 0\ntank here')).toThrow('"tank here"');
});

test('a recorded match replays to the same final position', () => {
  const end = recorded.orders.reduce(
    (before, orders) => tanks.step(before, orders, recorded.seed).position,
    tanks.setUp(recorded.seed, [0, 1]),
  );
  expect(tanks.print(end).split('\n')).toEqual(recorded.end);
});
