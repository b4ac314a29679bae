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
export function tangentPoint(place: Point, spin: Spin, radius: number): Point {
  const squared = dot(place, place);
  const tangent = squareRoot(squared - radius * radius);
  const direction = plus(scaled(place, radius), scaled(quarterTurn(place, spin), tangent));
  return scaled(direction, radius, squared);
}

/**
 * One step towards the tangent point, and with what is left of it, along the ring. Always driving at right
 * angles to the radius would spiral outwards.
 */
export function orbitStep(place: Point, spin: Spin, radius: number, speed: number): Point {
  const touch = tangentPoint(place, spin, radius);
  const spare = speed - distance(touch, place);
  if (spare <= 0) return plus(place, withLength(minus(touch, place), speed));
  return ontoCircle(plus(touch, withLength(quarterTurn(touch, spin), spare)), radius);
}
