import { dot, type Point, TICKS } from './geometry.ts';

export const CENTRE: Point = { x: 0, y: 0 };
export const TILE = 1000;
export const COLUMNS = 9;
export const ROWS = 7;
/** The walls stand this far from the centre. */
export const WALL: Point = { x: (COLUMNS * TILE) / 2, y: (ROWS * TILE) / 2 };
/** Tanks stop in the middle of the outer tiles, so a wall never knocks one off the grid. */
export const KERB: Point = { x: WALL.x - TILE / 2, y: WALL.y - TILE / 2 };

const onBothSides = ({ x, y }: Point): Point[] => [
  { x: -x, y: -y },
  { x, y },
];
/** By seat. */
export const STARTS = onBothSides(KERB);
/** By the seat that starts behind each. */
export const ROCKS = onBothSides({ x: 1400, y: 1200 });

export const ROCK_RADIUS = 700;
export const TANK_RADIUS = 400;
export const CROWN_RADIUS = 1200;
/** How near a tank's centre comes to a rock's, and so the ring that it orbits on. */
export const RING_RADIUS = ROCK_RADIUS + TANK_RADIUS;

export const STEPS = 10;
export const FIRING_STEP = 5;
export const TURN_TICKS = STEPS * TICKS;
/** Distances a step. */
export const ORBIT_SPEED = 200;
export const SHELL_SPEED = 400;

export const HIT_POINTS = 2;
export const CROWN_POINTS = 1;
export const SHIELD_TURNS = 2;
/** A hit tank comes back at least this far from the centre and from its enemy. */
export const RETURN_DISTANCE = 3000;
export const TURNS = 24;
export const MOST_TURNS = 30;

export const isOnCrown = (place: Point): boolean => dot(place, place) <= CROWN_RADIUS * CROWN_RADIUS;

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
