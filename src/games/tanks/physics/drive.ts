import { at } from '../../../lib/at.ts';
import { best } from '../../kit/choose.ts';
import type { Direction } from '../../kit/directions.ts';
import type { Order, Seat } from '../../kit/game.ts';
import { PAD_MOVES } from '../../kit/pad.ts';
import { type Field, fromSideOf, KERB, ringRadius, STEPS, TILE } from './field.ts';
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

/** How far each arrow takes a tank on open ground. */
export const MOVES: ReadonlyMap<Order, Point> = new Map(
  PAD_MOVES.map(({ steps }) => [
    moveOrder(steps),
    steps.map((step) => HEADINGS[step]).reduce(plus, { x: 0, y: 0 }),
  ]),
);

const SPINS: ReadonlyMap<Order, Spin> = new Map([
  [CLOCKWISE, 1],
  [ANTICLOCKWISE, -1],
]);

export const ORDERS: readonly Order[] = [...MOVES.keys(), ...SPINS.keys()];

/** A sliding tank's orbit, in distance a step. */
const ORBIT_SPEED = 200;

/** A tank slides along whatever it meets, and stops wherever that leaves it. */
export function slidingDrive(field: Field, from: Point, seat: Seat, order: Order): Drive {
  const move = MOVES.get(order);
  const path = move
    ? steer(field, from, (place) => plus(place, scaled(move, 1, STEPS)))
    : orbitPath(field, from, seat, order, ORBIT_SPEED);
  return { order, path, end: at(path, STEPS) };
}

/** Towards the nearest rock, and round it. Of rocks as near as each other, it is the one on the seat's side. */
export function orbitPath(field: Field, from: Point, seat: Seat, order: Order, speed: number): Point[] {
  const spin = SPINS.get(order);
  if (!spin) throw new Error(`Not a Tanks order: ${order}`);
  const rock = best(fromSideOf(seat, field.rocks), (each) => -dot(minus(each, from), minus(each, from)));
  return steer(field, from, (place) =>
    plus(rock, orbitStep(minus(place, rock), spin, ringRadius(field), speed)),
  );
}

function steer(field: Field, from: Point, next: (place: Point) => Point): Point[] {
  const path = [from];
  for (let step = 0; step < STEPS; step++) path.push(slide(field, next(at(path, step))));
  return path;
}

/** Pushes a tank back out of any rock or wall, which keeps the part of its step that runs along it. */
export function slide(field: Field, place: Point): Point {
  const radius = ringRadius(field);
  for (const rock of field.rocks) {
    const offset = minus(place, rock);
    if (dot(offset, offset) < radius * radius) return plus(rock, ontoCircle(offset, radius));
  }
  const clamp = (value: number, limit: number) => Math.max(-limit, Math.min(value, limit));
  return { x: clamp(place.x, KERB.x), y: clamp(place.y, KERB.y) };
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
