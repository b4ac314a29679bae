import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANTICLOCKWISE, CLOCKWISE, ORDERS } from '../../../src/games/tanks/physics/drive.ts';
import { KERB } from '../../../src/games/tanks/physics/field.ts';
import { distance, dot, length, minus, squareRoot } from '../../../src/games/tanks/physics/geometry.ts';
import { tangentPoint } from '../../../src/games/tanks/physics/orbit.ts';
import { anyPlace, anySeat, anyVector, drive, RING_RADIUS, ROCKS } from './fixtures.ts';

const cross = (a, b) => a.x * b.y - a.y * b.x;

test('the square root is exact on both sides of every square', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 90_000_000 }), (root) => {
      expect([squareRoot(root * root - 1), squareRoot(root * root)]).toEqual([root - 1, root]);
    }),
  );
});

test.each([
  ['two tiles on open ground', { x: -4000, y: 3000 }, 'right right', { x: -2000, y: 3000 }],
  ['a diagonal', { x: -4000, y: 3000 }, 'up right', { x: -3000, y: 2000 }],
  ['along a wall', { x: -4000, y: 0 }, 'down left', { x: -4000, y: 1000 }],
  ['head on into a rock', { x: 3000, y: 1200 }, 'left left', { x: 2500, y: 1200 }],
])('drives %s', (_, from, order, end) => {
  expect(drive(from, 0, order).end).toEqual(end);
});

test('a tank that meets a rock at a slant slides round it', () => {
  const { end } = drive({ x: 3000, y: 2000 }, 0, 'left left');
  expect(end.x).toBeLessThan(1500);
  expect(end.y).toBeGreaterThan(2250);
});

test('no step enters a rock or a wall, leaves the integers, or outruns the tank', () => {
  fc.assert(
    fc.property(anyPlace, anySeat, fc.constantFrom(...ORDERS), (from, seat, order) => {
      const { path } = drive(from, seat, order);
      path.slice(1).forEach((place, step) => {
        expect(Number.isInteger(place.x) && Number.isInteger(place.y)).toBe(true);
        expect(Math.abs(place.x) <= KERB.x && Math.abs(place.y) <= KERB.y).toBe(true);
        expect(Math.min(...ROCKS.map((rock) => distance(place, rock)))).toBeGreaterThanOrEqual(RING_RADIUS);
        expect(distance(place, path[step])).toBeLessThanOrEqual(205);
      });
    }),
    { numRuns: 500 },
  );
});

test('the tangent point is on the ring, square to the radius, and on the side of the spin', () => {
  const outside = anyVector(6000).filter((place) => length(place) > RING_RADIUS + 100);
  fc.assert(
    fc.property(outside, fc.constantFrom(1, -1), (place, spin) => {
      const touch = tangentPoint(place, spin, RING_RADIUS);
      const approach = minus(touch, place);
      expect(Math.abs(length(touch) - RING_RADIUS)).toBeLessThanOrEqual(2);
      expect(Math.abs(dot(touch, approach)) / RING_RADIUS / length(approach)).toBeLessThan(0.01);
      expect(Math.sign(cross(touch, approach))).toBe(spin);
    }),
  );
});

test('clockwise is clockwise on the screen: above the rock, to the right', () => {
  expect(drive({ x: 1400, y: 100 }, 0, CLOCKWISE).path[1].x).toBeGreaterThan(1590);
});

test.each([
  [CLOCKWISE, 1],
  [ANTICLOCKWISE, -1],
])('1,000 steps of %s keep their radius, speed and direction from every side', (order, spin) => {
  for (let degrees = 0; degrees < 360; degrees += 10) {
    for (const radius of [1102, 1750]) {
      const angle = (degrees * Math.PI) / 180;
      const start = {
        x: Math.round(1400 + radius * Math.cos(angle)),
        y: Math.round(1200 + radius * Math.sin(angle)),
      };
      const rock = ROCKS.toSorted((a, b) => distance(a, start) - distance(b, start))[0];
      const path = [drive(start, 0, order).end];
      while (path.length <= 1000) path.push(...drive(path.at(-1), 0, order).path.slice(1));

      const offsets = path.map((place) => minus(place, rock));
      const radii = offsets.map(length);
      const advances = offsets.slice(1).map((to, step) => (spin * cross(offsets[step], to)) / RING_RADIUS);
      expect(Math.min(...radii)).toBeGreaterThanOrEqual(RING_RADIUS);
      expect(Math.max(...radii)).toBeLessThanOrEqual(RING_RADIUS + 2);
      expect(Math.min(...advances)).toBeGreaterThan(190);
    }
  }
});
