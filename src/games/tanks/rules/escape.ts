import { at } from '../../../lib/at.ts';
import type { Order, Seat } from '../../kit/game.ts';
import { isBlocked, ORDERS } from '../physics/drive.ts';
import { TANK_RADIUS } from '../physics/field.ts';
import { minus, type Point, ticksToTouch } from '../physics/geometry.ts';
import { type Flight, fly, type Shell, shellsLeft, strikeTick } from '../physics/shell.ts';
import { type Position, tankOf, turnsLeft } from './position.ts';

/** Where an order given `turn` turns from now takes a tank, if it gets there unharmed. */
export type SafeEnd = (turn: number, place: Point, order: Order) => Point | undefined;

/** The orbits and the long drives end the list of orders, and speed is what dodges a shell. */
const MOST_PROMISING_FIRST = ORDERS.toReversed();

/** Whether some run of orders keeps the tank clear of every shell now in the air. */
export function canEscape(position: Position, seat: Seat): boolean {
  const { place } = tankOf(position, seat);
  const isHarmless = (shell: Shell) =>
    shell.owner === seat || ticksToTouch(minus(shell.place, place), shell.velocity, TANK_RADIUS) === Infinity;
  if (position.shells.every(isHarmless)) return true;
  const threats = threatsByTurn(position, seat);
  return searchEscape(place, threats.length, safeEndUnder(position, threats, seat));
}

/** Depth first over (turn, x, y). A way out ends the search, so the only answers to remember are dead ends. */
export function searchEscape(start: Point, horizon: number, safeEnd: SafeEnd): boolean {
  const deadEnds = new Set<string>();

  function escapes(turn: number, place: Point): boolean {
    if (turn === horizon) return true;
    const state = `${turn} ${place.x} ${place.y}`;
    if (deadEnds.has(state)) return false;
    for (const order of MOST_PROMISING_FIRST) {
      const end = safeEnd(turn, place, order);
      if (end && escapes(turn + 1, end)) return true;
    }
    deadEnds.add(state);
    return false;
  }
  return escapes(0, start);
}

/** The flights that could hit the seat in each coming turn, until the shells are spent or the match ends. */
export function threatsByTurn(position: Position, seat: Seat): Flight[][] {
  const { shield } = tankOf(position, seat);
  const threats: Flight[][] = [];
  let shells = position.shells.filter((shell) => shell.owner !== seat);
  while (shells.length > 0 && threats.length < turnsLeft(position)) {
    const flights = shells.map((shell) => fly(position.field, shell));
    threats.push(threats.length < shield ? [] : flights);
    shells = shellsLeft(flights);
  }
  return threats;
}

export function safeEndUnder({ rules, field }: Position, threats: readonly Flight[][], seat: Seat): SafeEnd {
  return (turn, place, order) => {
    const tried = rules.drive(field, place, seat, order);
    const isClear = at(threats, turn).every((flight) => strikeTick(flight, tried.path) === Infinity);
    return isClear && !isBlocked(tried) ? tried.end : undefined;
  };
}
