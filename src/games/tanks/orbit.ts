import { ORBIT_SPEED, RING_RADIUS } from './field.ts';
import {
  distance,
  dot,
  minus,
  ontoCircle,
  type Point,
  plus,
  scaled,
  squareRoot,
  withLength,
} from './geometry.ts';

// Places here are measured from the rock's centre.

/** 1 is clockwise on the screen. */
export type Spin = 1 | -1;

const quarterTurn = ({ x, y }: Point, spin: Spin): Point => scaled({ x: 0 - y, y: x }, spin);

/** Where a straight line from `place` just touches the ring, on the side that leads round it with `spin`. */
export function tangentPoint(place: Point, spin: Spin): Point {
  const squared = dot(place, place);
  const tangent = squareRoot(squared - RING_RADIUS * RING_RADIUS);
  const direction = plus(scaled(place, RING_RADIUS), scaled(quarterTurn(place, spin), tangent));
  return scaled(direction, RING_RADIUS, squared);
}

/**
 * One step towards the tangent point, and with what is left of it, along the ring. Always driving at right
 * angles to the radius would spiral outwards.
 */
export function orbitStep(place: Point, spin: Spin): Point {
  const touch = tangentPoint(place, spin);
  const spare = ORBIT_SPEED - distance(touch, place);
  if (spare <= 0) return plus(place, withLength(minus(touch, place), ORBIT_SPEED));
  return ontoCircle(plus(touch, withLength(quarterTurn(touch, spin), spare)), RING_RADIUS);
}
