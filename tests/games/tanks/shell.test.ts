import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ORDERS, placeAt } from '../../../src/games/tanks/physics/drive.ts';
import { TANK_RADIUS } from '../../../src/games/tanks/physics/field.ts';
import { distance, length, minus, plus, withLength } from '../../../src/games/tanks/physics/geometry.ts';
import { fly, shellAt, strikeTick } from '../../../src/games/tanks/physics/shell.ts';
import { anyPlace, anyVector, DESERT, drive, ROCKS } from './fixtures.ts';

/** Up to five times the fastest real shell: a step longer than a rock is wide. */
const anySpeed = fc.integer({ min: 200, max: 3000 });

function flightTowards(place, goal, speed) {
  fc.pre(length(minus(goal, place)) > 0);
  return fly(DESERT, { owner: 0, place, velocity: withLength(minus(goal, place), speed) });
}

/** The least gap up to a tick, found the slow way. */
function leastGap(flight, until, centreAt) {
  let least = Infinity;
  for (let tick = 0; tick <= until; tick += 5) {
    least = Math.min(least, distance(shellAt(flight, tick), centreAt(tick)));
  }
  return least;
}

test('a shell that is clear of a tank before and after a step still hits it in between', () => {
  const flight = fly(DESERT, { owner: 0, place: { x: -1000, y: 3000 }, velocity: { x: 2000, y: 0 } });
  expect(strikeTick(flight, drive({ x: 0, y: 3000 }, 1, 'stay').path)).toBe(300);
});

test('no shell passes through a moving tank, or hits one that it does not touch', () => {
  const anyOrder = fc.constantFrom(...ORDERS);
  const seen = new Set();
  fc.assert(
    fc.property(anyPlace, anyPlace, anyOrder, anyVector(700), anySpeed, (from, tank, order, error, speed) => {
      const { path } = drive(tank, 1, order);
      const flight = flightTowards(from, plus(tank, error), speed);
      fc.pre(distance(from, tank) > TANK_RADIUS);
      const tick = strikeTick(flight, path);
      const gap = leastGap(flight, Math.min(tick, flight.end), (moment) => placeAt(path, moment));
      expect(gap).toBeGreaterThan(TANK_RADIUS - 5);
      if (tick < Infinity)
        expect(distance(shellAt(flight, tick), placeAt(path, tick))).toBeLessThan(TANK_RADIUS + 8);
      seen.add(tick < Infinity);
    }),
    { numRuns: 500 },
  );
  expect(seen.size).toBe(2);
});

test('no shell passes through a rock', () => {
  fc.assert(
    fc.property(anyPlace, fc.constantFrom(...ROCKS), anyVector(900), anySpeed, (from, rock, error, speed) => {
      const flight = flightTowards(from, plus(rock, error), speed);
      expect(leastGap(flight, flight.end, () => rock)).toBeGreaterThan(DESERT.rockRadius - 5);
    }),
    { numRuns: 500 },
  );
});

test('a rock stops a shell that would reach the tank behind it in the same step', () => {
  const flight = fly(DESERT, { owner: 0, place: { x: 0, y: 1200 }, velocity: { x: 3000, y: 0 } });
  expect(flight.fate).toBe('rock');
  expect(strikeTick(flight, drive({ x: 2500, y: 1200 }, 1, 'stay').path)).toBe(Infinity);
});

test('a wall stops a shell', () => {
  const flight = fly(DESERT, { owner: 0, place: { x: 3500, y: 0 }, velocity: { x: 400, y: -100 } });
  expect([flight.fate, shellAt(flight, flight.end)]).toEqual(['wall', { x: 4500, y: -250 }]);
});
