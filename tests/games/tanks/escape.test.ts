import { expect, test } from 'vitest';
import { randomStream } from '../../../src/games/kit/random.ts';
import { isBlocked, ORDERS } from '../../../src/games/tanks/physics/drive.ts';
import { TILE_CENTRES } from '../../../src/games/tanks/physics/field.ts';
import { distance, minus, plus, withLength } from '../../../src/games/tanks/physics/geometry.ts';
import { fly, shellsLeft, strikeTick } from '../../../src/games/tanks/physics/shell.ts';
import {
  canEscape,
  safeEndUnder,
  searchEscape,
  threatsByTurn,
} from '../../../src/games/tanks/rules/escape.ts';
import { DESERT, drive, position, RING_RADIUS, ROCKS } from './fixtures.ts';

const FREE_TILES = TILE_CENTRES.filter((tile) => ROCKS.every((rock) => distance(tile, rock) >= RING_RADIUS));

/** Far more shells than a real match has, three turns from its end, so that ways out are few. */
function barrage(number) {
  const random = randomStream('barrage', number);
  const place = random.pick(FREE_TILES);
  const shells = Array.from({ length: 15 + random.below(50) }, () => {
    const from = random.pick(FREE_TILES.filter((tile) => distance(tile, place) > 1000));
    const goal = plus(place, { x: random.below(3001) - 1500, y: random.below(3001) - 1500 });
    return { owner: 1, place: from, velocity: withLength(minus(goal, from), 200 + random.below(200)) };
  });
  return { ...position(`${place.x},${place.y}`, '0,0', { header: 'turn 22 gunner 0' }), shells };
}

const BARRAGES = Array.from({ length: 300 }, (_, number) => barrage(number));

/** Tries every run of orders, and remembers nothing. */
function survivesSomehow(place, shells, turns) {
  if (turns === 0) return true;
  const flights = shells.map((shell) => fly(DESERT, shell));
  return ORDERS.map((order) => drive(place, 0, order))
    .filter(
      (each) => !isBlocked(each) && flights.every((flight) => strikeTick(flight, each.path) === Infinity),
    )
    .some(({ end }) => survivesSomehow(end, shellsLeft(flights), turns - 1));
}

test('finds a way out exactly when an exhaustive search does', () => {
  const exhaustive = (turns) =>
    BARRAGES.map(({ tanks, shells }) => survivesSomehow(tanks[0].place, shells, turns));
  const [firstTurn, expected] = [exhaustive(1), exhaustive(3)];
  expect(BARRAGES.map((each) => canEscape(each, 0))).toEqual(expected);
  expect(expected.filter(Boolean).length).toBeGreaterThan(30);
  // Traps that only close in a later turn.
  expect(expected.filter((escapes, index) => !escapes && firstTurn[index]).length).toBeGreaterThan(10);
});

test('visits no state twice, though many runs of orders meet', () => {
  const safeEnd = safeEndUnder(position('0,0', '0,0'), [[], [], []], 0);
  const [tried, reached] = [[], []];
  const escapes = searchEscape({ x: -3000, y: 2000 }, 4, (turn, place, order) => {
    tried.push(`${turn} ${place.x} ${place.y} ${order}`);
    const end = turn < 3 ? safeEnd(turn, place, order) : undefined;
    if (end) reached.push(end);
    return end;
  });
  expect(escapes).toBe(false);
  expect(new Set(tried).size).toBe(tried.length);
  expect(tried.length / ORDERS.length).toBeLessThan(reached.length * 0.75);
});

test('a shield, the end of the match and its own shells all leave a tank safe', () => {
  const [first, second] = ['0,3000', '4000,-3000'];
  const shell = 'at 450,3000 by -500,0';
  expect(canEscape(position(first, second, { shells: [`1 ${shell}`] }), 0)).toBe(false);
  expect(canEscape(position(first, second, { shells: [`0 ${shell}`] }), 0)).toBe(true);
  expect(canEscape(position(`${first} score 0 shield 1`, second, { shells: [`1 ${shell}`] }), 0)).toBe(true);
  const over = position(`${first} score 1`, second, { header: 'turn 25 gunner 0', shells: [`1 ${shell}`] });
  expect(threatsByTurn(over, 0)).toEqual([]);
});
