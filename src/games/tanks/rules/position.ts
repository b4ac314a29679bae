import { at } from '../../../lib/at.ts';
import type { Outcome, Seat, Status } from '../../kit/game.ts';
import { randomStream, type Seed } from '../../kit/random.ts';
import { CROWN_POINTS, type Field, HIT_POINTS, SHIELD_TURNS } from '../physics/field.ts';
import type { Point } from '../physics/geometry.ts';
import type { Shell } from '../physics/shell.ts';
import type { Ruleset } from './rulesets.ts';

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
  readonly rules: Ruleset;
  readonly field: Field;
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

export const leaderOf = (position: Position): Seat => (leadOf(position, 0) < 0 ? 1 : 0);

export function setUp(rules: Ruleset, seed: Seed): Position {
  const field = randomStream(seed, 'field').pick(rules.fields);
  return {
    rules,
    field,
    turn: 1,
    gunner: randomStream(seed, 'first gun').pick(SEATS),
    tanks: field.starts.map((place) => ({ place, score: 0, shield: 0, hasResigned: false })),
    shells: [],
  };
}

export function resign(position: Position, seat: Seat): Position {
  return { ...position, tanks: position.tanks.with(seat, { ...tankOf(position, seat), hasResigned: true }) };
}

/** How many turns are left to play as things stand: none once the match is decided. */
export function turnsLeft(position: Position): number {
  return isDecided(position) ? 0 : turnsToTime(position);
}

/** The turns until time is up. A tie is played off in pairs of turns: a shot each. */
export function turnsToTime(position: Position): number {
  const { turns, mostTurns } = position.rules;
  const played = position.turn - 1;
  if (played < turns) return turns - played;
  if (played % 2 === 1) return 1;
  return played < mostTurns && leadOf(position, 0) === 0 ? 2 : 0;
}

export function hasWinningLead(position: Position): boolean {
  return Math.abs(leadOf(position, 0)) >= (position.rules.winningLead ?? Infinity);
}

function isDecided(position: Position): boolean {
  if (position.rules.winningLead === undefined) return false;
  const leader = leaderOf(position);
  return hasWinningLead(position) || leadOf(position, leader) > mostToLose(position, leader);
}

/** The most that a seat's enemy could yet score: the crown on every turn, and a hit whenever the shield is down. */
function mostToLose(position: Position, seat: Seat): number {
  const turns = turnsToTime(position);
  const exposedTurns = Math.max(0, turns - tankOf(position, seat).shield);
  return CROWN_POINTS * turns + HIT_POINTS * Math.ceil(exposedTurns / (SHIELD_TURNS + 1));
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
  if (leadOf(position, 0) === 0) return { ranks, reason: 'draw' };
  return { ranks, reason: turnsToTime(position) > 0 ? 'lead' : 'points' };
}
