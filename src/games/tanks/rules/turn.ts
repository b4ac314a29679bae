import { at } from '../../../lib/at.ts';
import type { Order, Seat, Step } from '../../kit/game.ts';
import { type Random, randomStream, type Seed } from '../../kit/random.ts';
import { type Drive, placeAt, STAY } from '../physics/drive.ts';
import {
  fromSideOf,
  isFree,
  isOnCrown,
  RETURN_DISTANCE,
  TILE_CENTRES,
  TURN_TICKS,
} from '../physics/field.ts';
import { distance, length, type Point, TICKS } from '../physics/geometry.ts';
import { type Flight, shellAt, strikeTick } from '../physics/shell.ts';
import { clash, wasHit } from './clash.ts';
import {
  enemyOf,
  hasWinningLead,
  leaderOf,
  type Position,
  SEATS,
  tankOf,
  turnsLeft,
  turnsToTime,
} from './position.ts';
import { driveOf } from './prospects.ts';

/** `until` is the tick at which the tank was hit, or the turn's last. */
export type DriveEvent = { kind: 'drive'; seat: Seat; path: readonly Point[]; until: number };
export type ShellEvent = { kind: 'shell'; flight: Flight; closest: Approach; passedShield: boolean };

export type TankEvent =
  | DriveEvent
  | ShellEvent
  | { kind: 'return'; seat: Seat; place: Point }
  /** Who ended the turn on it. It scores only for a tank that is alone there. */
  | { kind: 'crown'; seats: readonly Seat[] }
  | { kind: 'overtime' }
  /** The match ended early, because this seat's lead can no longer be caught. */
  | { kind: 'decided'; leader: Seat };

/** The moment when a shell was nearest to its target, and where both were. */
export interface Approach {
  readonly tick: number;
  readonly shell: Point;
  readonly tank: Point;
}

export function eventsOf<Kind extends TankEvent['kind']>(events: readonly TankEvent[], kind: Kind) {
  return events.filter((event): event is Extract<TankEvent, { kind: Kind }> => event.kind === kind);
}

export const hitsIn = (events: readonly TankEvent[]): ShellEvent[] =>
  eventsOf(events, 'shell').filter(({ flight }) => flight.fate === 'hit');

export function step(
  before: Position,
  orders: readonly (Order | undefined)[],
  seed: Seed,
): Step<Position, TankEvent> {
  const drives = SEATS.map((seat) => driveOf(before, seat, orders[seat] ?? STAY));
  const { position: after, flights } = clash(before, drives);
  const events: TankEvent[] = [
    ...drives.map((each, seat) => driveEvent(each, seat, flights)),
    ...flights.map((flight) => shellEvent(flight, before, drives)),
  ];

  let position = after;
  const random = randomStream(seed, 'return', before.turn);
  const comesBack = (seat: Seat) =>
    wasHit(after, seat) && (before.rules.returnsAtEnd || turnsLeft(after) > 0);
  // By gun and not by seat, so that the seats stay equal when both are hit.
  for (const seat of [before.gunner, after.gunner].filter(comesBack)) {
    const place = returnPlace(position, seat, random);
    position = { ...position, tanks: position.tanks.with(seat, { ...tankOf(position, seat), place }) };
    events.push({ kind: 'return', seat, place });
  }

  const onCrown = SEATS.filter(
    (seat) => !wasHit(position, seat) && isOnCrown(position.field, tankOf(position, seat).place),
  );
  if (onCrown.length > 0) events.push({ kind: 'crown', seats: onCrown });
  if (before.turn >= before.rules.turns && turnsLeft(position) === 2) events.push({ kind: 'overtime' });
  if (turnsLeft(position) < turnsToTime(position) && !hasWinningLead(position)) {
    events.push({ kind: 'decided', leader: leaderOf(position) });
  }
  return { position, events };
}

const OUTER_TILES = TILE_CENTRES.filter((place) => length(place) >= RETURN_DISTANCE);

function returnPlace(position: Position, seat: Seat, random: Random): Point {
  const enemy = tankOf(position, enemyOf(seat)).place;
  const isFit = (place: Point) => isFree(position.field, place) && distance(place, enemy) >= RETURN_DISTANCE;
  return random.pick(fromSideOf(seat, OUTER_TILES).filter(isFit));
}

function driveEvent({ path }: Drive, seat: Seat, flights: readonly Flight[]): DriveEvent {
  const hit = flights.find(({ shell, fate }) => fate === 'hit' && shell.owner !== seat);
  return { kind: 'drive', seat, path, until: hit?.end ?? TURN_TICKS };
}

function shellEvent(flight: Flight, before: Position, drives: readonly Drive[]): ShellEvent {
  const target = enemyOf(flight.shell.owner);
  const { path } = at(drives, target);
  const passedShield = tankOf(before, target).shield > 0 && strikeTick(flight, path) < Infinity;
  return { kind: 'shell', flight, closest: closestApproach(flight, path), passedShield };
}

function closestApproach(flight: Flight, path: readonly Point[]): Approach {
  const approachAt = (tick: number) => ({ tick, shell: shellAt(flight, tick), tank: placeAt(path, tick) });
  const gap = ({ shell, tank }: Approach) => distance(shell, tank);
  let closest = approachAt(flight.end);
  for (let tick = flight.start; tick < flight.end; tick += TICKS / 4) {
    const approach = approachAt(tick);
    if (gap(approach) < gap(closest)) closest = approach;
  }
  return closest;
}
