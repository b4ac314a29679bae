import type { Seat } from '../../kit/game.ts';
import { distance, dot, type Point, TICKS } from './geometry.ts';

export const CENTRE: Point = { x: 0, y: 0 };
export const TILE = 1000;
export const COLUMNS = 9;
export const ROWS = 7;
/** The walls stand this far from the centre. */
export const WALL: Point = { x: (COLUMNS * TILE) / 2, y: (ROWS * TILE) / 2 };
/** Tanks stop in the middle of the outer tiles, so a wall never knocks one off the grid. */
export const KERB: Point = { x: WALL.x - TILE / 2, y: WALL.y - TILE / 2 };

/** The ground of one match. Turned half round, it is the same with the seats swapped. */
export interface Field {
  readonly name: string;
  /** By seat. */
  readonly starts: readonly Point[];
  /** From seat 0's side to seat 1's. */
  readonly rocks: readonly Point[];
  readonly rockRadius: number;
  /** The crown is a circle round the centre. */
  readonly crownRadius: number;
}

export const TANK_RADIUS = 400;

export const STEPS = 10;
export const FIRING_STEP = 5;
export const TURN_TICKS = STEPS * TICKS;
/** The distance that a shell flies in a step. */
export const SHELL_SPEED = 400;

export const HIT_POINTS = 2;
export const CROWN_POINTS = 1;
export const SHIELD_TURNS = 2;
/** A hit tank comes back at least this far from the centre and from its enemy. */
export const RETURN_DISTANCE = 3000;

export const isOnCrown = ({ crownRadius }: Field, place: Point): boolean =>
  dot(place, place) <= crownRadius * crownRadius;

/** How near a tank's centre comes to a rock's, and so the ring that it orbits on. */
export const ringRadius = (field: Field): number => field.rockRadius + TANK_RADIUS;

/** Whether a tank can stand there. */
export function isFree(field: Field, place: Point): boolean {
  const isInside = Math.abs(place.x) <= KERB.x && Math.abs(place.y) <= KERB.y;
  return isInside && field.rocks.every((rock) => distance(place, rock) >= ringRadius(field));
}

export const TILE_CENTRES: readonly Point[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  x: (index % COLUMNS) * TILE - KERB.x,
  y: Math.floor(index / COLUMNS) * TILE - KERB.y,
}));

/** The tile that a place lies in, as in a spreadsheet: A1 is top left. */
export function tileName({ x, y }: Point): string {
  const index = (offset: number, count: number) =>
    Math.max(0, Math.min(Math.floor(offset / TILE), count - 1));
  return `${String.fromCharCode(65 + index(x + WALL.x, COLUMNS))}${index(y + WALL.y, ROWS) + 1}`;
}

export function centreOf(name: string): Point {
  const centre = TILE_CENTRES.find((each) => tileName(each) === name);
  if (!centre) throw new Error(`Not a tile of Tanks: ${name}`);
  return centre;
}

/** Places as a seat sees them from its own side, so that a choice among them favours neither seat. */
export const fromSideOf = (seat: Seat, places: readonly Point[]): readonly Point[] =>
  seat === 0 ? places : places.toReversed();
