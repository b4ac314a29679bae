import type { Seat } from '../../../kit/game.ts';
import { SPIKES } from '../../board/cell.ts';
import { distance, HEADINGS, type Tile } from '../../board/grid.ts';
import { advanceAlone, withBomb } from '../../rules/engine.ts';
import { hasWayOut } from '../../safety/escape.ts';
import { onLastLife } from '../../safety/safety.ts';
import { canDrop } from '../../stages/bombs.ts';
import { dangerMap, firstHit, remoteThreat } from '../../stages/danger.ts';
import { DROP, type OrderCode } from '../../state/order-code.ts';
import { cellAt, isPlaying, NEVER, type Position, playerAt } from '../../state/position.ts';
import { findRoute, follow, type Route } from './route.ts';

export type Region = (tile: Tile) => boolean;

/** The tiles that no blast covers in the next `turns` turns, or could if a remote bomb were set off. */
export function safeRegion(position: Position, turns = NEVER): Region {
  if (position.bombs.length === 0) return () => true;
  const danger = dangerMap(position);
  const remote = remoteThreat(position);
  return (tile) => !remote.has(tile) && (firstHit(danger, tile) === 0 || firstHit(danger, tile) > turns);
}

/** Whether the order leaves a way out of every blast, if nobody else interferes. */
export function survives(position: Position, seat: Seat, order: OrderCode): boolean {
  return hasWayOut(advanceAlone(onLastLife(position, seat), seat, order), seat);
}

/** The way to the nearest safe tile, across dangerous ones but round other players. */
export function routeToSafety(
  position: Position,
  seat: Seat,
  isSafe: Region,
  headings = HEADINGS,
): Route | undefined {
  return findRoute(position, playerAt(position, seat).tile, {
    isGoal: isSafe,
    canCross: (tile) => !isTaken(position, seat, tile),
    towards: position.crown,
    headings,
  });
}

/** Whether someone else stands in the way on the tile. */
export function isTaken(position: Position, seat: Seat, tile: Tile): boolean {
  return (
    position.rules.bumping && position.players.some((other) => other.seat !== seat && other.tile === tile)
  );
}

/**
 * The safe tiles that the seat would reach before anyone else, who may have a head start of some steps.
 * Two who run for the same cover bump, and neither gets there.
 */
export function coverFor(position: Position, seat: Seat, headStart = 0): Region {
  const { grid, players, rules } = position;
  const isSafe = safeRegion(position);
  const rivals = players.filter((other) => rules.bumping && other.seat !== seat && isPlaying(other));
  return (tile) => {
    const mine = distance(grid, playerAt(position, seat).tile, tile) + headStart;
    return isSafe(tile) && rivals.every((rival) => distance(grid, rival.tile, tile) > mine);
  };
}

/** Drops a bomb and starts for cover; nothing if the tile has spikes, or cover cannot be reached in time. */
export function dropAndRun(position: Position, seat: Seat, headings = HEADINGS): OrderCode | undefined {
  const player = playerAt(position, seat);
  if (!canDrop(position, player) || cellAt(position, player.tile) & SPIKES) return undefined;
  const mined = withBomb(position, seat);
  const route = routeToSafety(mined, seat, coverFor(mined, seat), headings);
  const order = route && follow(position, route, DROP);
  return order !== undefined && survives(position, seat, order) ? order : undefined;
}

/** Whether the seat could drop a bomb on the tile and get away, were it there with a bomb in hand. */
export function isSafeToDrop(position: Position, seat: Seat, tile: Tile): boolean {
  const players = position.players.map((each) => (each.seat === seat ? { ...each, tile, inHand: 1 } : each));
  return dropAndRun({ ...position, players }, seat) !== undefined;
}
