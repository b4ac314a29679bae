import { at } from '../../at.ts';
import type { Outcome, Seat, Status } from '../game.ts';
import { randomStream, type Seed } from '../random.ts';
import { MOST_TURNS, STARTS, TURNS } from './field.ts';
import type { Point } from './geometry.ts';
import type { Shell } from './shell.ts';

export const SEATS: readonly Seat[] = [0, 1];

export interface Tank {
  readonly place: Point;
  readonly score: number;
  /** For how many more turns it is not fired at, and shells pass through it. */
  readonly shield: number;
  readonly hasResigned: boolean;
}

/** Nothing in it is hidden from the players. */
export interface Position {
  readonly turn: number;
  /** Whose turn it is to fire. */
  readonly gunner: Seat;
  readonly tanks: readonly Tank[];
  readonly shells: readonly Shell[];
}

export const enemyOf = (seat: Seat): Seat => 1 - seat;
export const tankOf = (position: Position, seat: Seat): Tank => at(position.tanks, seat);

/** The gunner holds its fire while its target is shielded. */
export function willFire(position: Position, seat: Seat): boolean {
  return seat === position.gunner && tankOf(position, enemyOf(seat)).shield === 0;
}

export function leadOf(position: Position, seat: Seat): number {
  return tankOf(position, seat).score - tankOf(position, enemyOf(seat)).score;
}

export function setUp(seed: Seed): Position {
  return {
    turn: 1,
    gunner: randomStream(seed, 'first gun').pick(SEATS),
    tanks: STARTS.map((place) => ({ place, score: 0, shield: 0, hasResigned: false })),
    shells: [],
  };
}

export function resign(position: Position, seat: Seat): Position {
  return { ...position, tanks: position.tanks.with(seat, { ...tankOf(position, seat), hasResigned: true }) };
}

/** How many turns are sure to be played yet. A tie is played off in pairs of turns: a shot each. */
export function turnsLeft(position: Position): number {
  const played = position.turn - 1;
  if (played < TURNS) return TURNS - played;
  if (played % 2 === 1) return 1;
  return played < MOST_TURNS && leadOf(position, 0) === 0 ? 2 : 0;
}

export function status(position: Position): Status {
  const { turn, tanks } = position;
  const outcome = outcomeOf(position);
  return {
    turn,
    lastTurn: turn - 1 + turnsLeft(position),
    playing: tanks.map((tank) => !tank.hasResigned),
    scores: tanks.map((tank) => tank.score),
    ...(outcome && { outcome }),
  };
}

function outcomeOf(position: Position): Outcome | undefined {
  const { tanks } = position;
  if (tanks.every((tank) => tank.hasResigned)) return { ranks: [1, 1], reason: 'draw' };
  if (tanks.some((tank) => tank.hasResigned)) {
    return { ranks: tanks.map((tank) => (tank.hasResigned ? 2 : 1)), reason: 'resignation' };
  }
  if (turnsLeft(position) > 0) return undefined;
  const ranks = SEATS.map((seat) => (leadOf(position, seat) < 0 ? 2 : 1));
  return { ranks, reason: leadOf(position, 0) === 0 ? 'draw' : 'points' };
}
