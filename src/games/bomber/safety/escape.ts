import type { Seat } from '../../kit/game.ts';
import { NOWHERE, neighbour, type Tile } from '../board/grid.ts';
import { type Danger, dangerMap, isHitAt } from '../stages/danger.ts';
import { isPlaying, NEVER, type Position, playerAt } from '../state/position.ts';

/** Whether someone who stands on `tile` before move `step` can outlive every blast by walking. */
export type EscapeSearch = (step: number, tile: Tile) => boolean;

const UNKNOWN = 0;
const ESCAPES = 1;
const CAUGHT = 2;

/**
 * Searches (step, tile) depth first and remembers each answer, so all questions together cost steps × tiles.
 * It knows of no other players, shoves or new bombs. Blasts miss for the first `shield` moves.
 */
export function escapeSearch(
  position: Position,
  danger: Danger = dangerMap(position),
  shield = 0,
): EscapeSearch {
  const { grid, rules, cells } = position;
  const horizon = Math.min(danger.horizon, position.lastTurn - position.turn + 1);
  const answers = new Uint8Array(Math.max(0, horizon) * cells.length);

  function canEscape(step: number, tile: Tile): boolean {
    if (step >= horizon || (danger.hits[tile] ?? 0) >> step === 0) return true;
    const index = step * cells.length + tile;
    if (answers[index] === UNKNOWN) answers[index] = canWalkOut(step, tile, rules.steps) ? ESCAPES : CAUGHT;
    return answers[index] === ESCAPES;
  }

  function canWalkOut(step: number, tile: Tile, stepsLeft: number): boolean {
    if ((step < shield || !isHitAt(danger, step, tile)) && canEscape(step + 1, tile)) return true;
    if (stepsLeft === 0) return false;
    for (let heading = 0; heading < 4; heading++) {
      const next = neighbour(grid, tile, heading);
      const isOpen = next !== NOWHERE && (danger.opensAt[next] ?? NEVER) <= step;
      if (isOpen && canWalkOut(step, next, stepsLeft - 1)) return true;
    }
    return false;
  }

  return canEscape;
}

/** Whether the seat is free, and can walk clear of every blast that is coming. */
export function hasWayOut(position: Position, seat: Seat, danger?: Danger): boolean {
  const player = playerAt(position, seat);
  if (!isPlaying(player) || player.trapped) return false;
  return position.bombs.length === 0 || escapeSearch(position, danger, player.shield)(0, player.tile);
}
