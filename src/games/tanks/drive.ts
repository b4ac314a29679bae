import { at } from '../../at.ts';
import type { Order, Seat } from '../game.ts';
import { PAD_MOVES } from '../pad.ts';
import type { Direction } from '../typing.ts';
import { KERB, RING_RADIUS, ROCKS, STEPS, TILE } from './field.ts';
import { distance, dot, minus, ontoCircle, type Point, plus, scaled, TICKS } from './geometry.ts';
import { orbitStep, type Spin } from './orbit.ts';

export const STAY = 'stay';
export const CLOCKWISE = 'orbit clockwise';
export const ANTICLOCKWISE = 'orbit anticlockwise';

/** An order played out. Tanks pass through each other, so it does not depend on the enemy's. */
export interface Drive {
  readonly order: Order;
  /** The tank's place before the first step and after each one. */
  readonly path: readonly Point[];
  readonly end: Point;
}

const HEADINGS: Record<Direction, Point> = {
  up: { x: 0, y: -TILE },
  down: { x: 0, y: TILE },
  left: { x: -TILE, y: 0 },
  right: { x: TILE, y: 0 },
};

export const moveOrder = (steps: readonly Direction[]): Order => steps.join(' ') || STAY;

/** Takes a tank one step on, given its nearest rock. */
type Steering = (place: Point, rock: Point) => Point;

function straight(steps: readonly Direction[]): Steering {
  const move = steps.map((step) => HEADINGS[step]).reduce(plus, { x: 0, y: 0 });
  const velocity = scaled(move, 1, STEPS);
  return (place) => slide(plus(place, velocity));
}

function orbiting(spin: Spin): Steering {
  return (place, rock) => slide(plus(rock, orbitStep(minus(place, rock), spin)));
}

const STEERING = new Map<Order, Steering>([
  ...PAD_MOVES.map(({ steps }) => [moveOrder(steps), straight(steps)] as const),
  [CLOCKWISE, orbiting(1)],
  [ANTICLOCKWISE, orbiting(-1)],
]);

export const ORDERS: readonly Order[] = [...STEERING.keys()];

/** Pushes a tank back out of any rock or wall, which keeps the part of its step that runs along it. */
function slide(place: Point): Point {
  for (const rock of ROCKS) {
    const offset = minus(place, rock);
    if (dot(offset, offset) < RING_RADIUS * RING_RADIUS) return plus(rock, ontoCircle(offset, RING_RADIUS));
  }
  const clamp = (value: number, limit: number) => Math.max(-limit, Math.min(value, limit));
  return { x: clamp(place.x, KERB.x), y: clamp(place.y, KERB.y) };
}

/** Halfway between the two, it is the rock that the seat started behind. */
export function nearestRock(place: Point, seat: Seat): Point {
  const home = at(ROCKS, seat);
  return dot(place, home) >= 0 ? home : at(ROCKS, 1 - seat);
}

export function drive(from: Point, seat: Seat, order: Order): Drive {
  const steer = STEERING.get(order);
  if (!steer) throw new Error(`Not a Tanks order: ${order}`);
  const rock = nearestRock(from, seat);
  const path = [from];
  let end = from;
  for (let step = 0; step < STEPS; step++) {
    end = steer(end, rock);
    path.push(end);
  }
  return { order, path, end };
}

/** A drive straight into a wall or a rock, which would only waste the tap. */
export function isBlocked({ order, path, end }: Drive): boolean {
  return order !== STAY && distance(at(path, 0), end) < TILE / 5;
}

export function placeAt(path: readonly Point[], tick: number): Point {
  const step = Math.min(Math.floor(tick / TICKS), STEPS - 1);
  const from = at(path, step);
  return plus(from, scaled(minus(at(path, step + 1), from), tick - step * TICKS, TICKS));
}
