import { at } from '../../../lib/at.ts';
import type { Seat } from '../../kit/game.ts';
import type { Drive } from './drive.ts';
import { FIRING_STEP, type Field, SHELL_SPEED, STEPS, TANK_RADIUS, TURN_TICKS, WALL } from './field.ts';
import { length, minus, type Point, plus, scaled, TICKS, ticksToTouch, withLength } from './geometry.ts';

export interface Shell {
  readonly owner: Seat;
  readonly place: Point;
  /** Its move each step. */
  readonly velocity: Point;
}

/** What a shell does in one turn, from tick `start`, when it is at `shell.place`, to tick `end`. */
export interface Flight {
  readonly shell: Shell;
  readonly start: number;
  readonly end: number;
  readonly fate: 'flying' | 'rock' | 'wall' | 'hit';
}

/** The shot of a loaded gun: at where the target is halfway through the turn, plus the gunner's own drift. */
export function fire(field: Field, owner: Seat, gunner: Drive, target: Drive): Flight {
  const place = at(gunner.path, FIRING_STEP);
  const aim = minus(at(target.path, FIRING_STEP), place);
  // From the very same spot there is no way to aim, and no need: the hit is immediate.
  const thrust = length(aim) > 0 ? withLength(aim, SHELL_SPEED) : aim;
  const drift = scaled(minus(gunner.end, at(gunner.path, 0)), 1, STEPS);
  return fly(field, { owner, place, velocity: plus(thrust, drift) }, FIRING_STEP * TICKS);
}

/** A shell's flight to the end of the turn, if no tank is in its way. */
export function fly(field: Field, shell: Shell, start = 0): Flight {
  const { place, velocity } = shell;
  const rock = start + ticksToRock(field, place, velocity);
  const wall =
    start + Math.min(ticksToWall(place.x, velocity.x, WALL.x), ticksToWall(place.y, velocity.y, WALL.y));
  if (rock <= TURN_TICKS) return { shell, start, end: rock, fate: 'rock' };
  if (wall <= TURN_TICKS) return { shell, start, end: wall, fate: 'wall' };
  return { shell, start, end: TURN_TICKS, fate: 'flying' };
}

/** Whether a rock lies on the straight line between two places. */
export function isCovered(field: Field, from: Point, to: Point): boolean {
  return ticksToRock(field, from, minus(to, from)) < TICKS;
}

function ticksToRock({ rocks, rockRadius }: Field, place: Point, velocity: Point): number {
  let ticks = Infinity;
  for (const rock of rocks) ticks = Math.min(ticks, ticksToTouch(minus(place, rock), velocity, rockRadius));
  return ticks;
}

function ticksToWall(place: number, speed: number, wall: number): number {
  return speed === 0 ? Infinity : Math.floor((TICKS * (wall - place * Math.sign(speed))) / Math.abs(speed));
}

export function shellAt({ shell, start }: Flight, tick: number): Point {
  return plus(shell.place, scaled(shell.velocity, tick - start, TICKS));
}

/** The shells that are still in the air when the turn ends. */
export function shellsLeft(flights: readonly Flight[]): Shell[] {
  const shells: Shell[] = [];
  for (const flight of flights) {
    const { owner, velocity } = flight.shell;
    if (flight.fate === 'flying') shells.push({ owner, place: shellAt(flight, TURN_TICKS), velocity });
  }
  return shells;
}

/** The tick at which the flight meets a tank on this path, or Infinity. Both move during each step. */
export function strikeTick(flight: Flight, path: readonly Point[]): number {
  const { velocity } = flight.shell;
  let { x, y } = flight.shell.place;
  for (let step = flight.start / TICKS; step * TICKS < flight.end; step++) {
    const from = at(path, step);
    const to = at(path, step + 1);
    const offset = { x: x - from.x, y: y - from.y };
    const closing = { x: velocity.x - to.x + from.x, y: velocity.y - to.y + from.y };
    const ticks = ticksToTouch(offset, closing, TANK_RADIUS);
    if (ticks <= TICKS && step * TICKS + ticks <= flight.end) return step * TICKS + ticks;
    x += velocity.x;
    y += velocity.y;
  }
  return Infinity;
}
