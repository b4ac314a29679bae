import { couldBeHit, hitSign, hitTag, willBeHit } from '../../../../drawing/kit/marks.ts';
import { BOMB, SPIKES } from '../../board/cell.ts';
import type { Tile } from '../../board/grid.ts';
import { type Danger, firstHit } from '../../stages/danger.ts';
import { spikes } from '../sprites/scenery.ts';
import { TILE } from '../sprites/theme.ts';
import type { BoardCanvas } from './canvas.ts';
import { ABOVE_HEARTS, isTaken, wearsHearts } from './objects.ts';

/** Hatches the floor of each tile that will be hit. */
export function paintWarnings(canvas: BoardCanvas, danger: Danger): void {
  for (const [tile, cell] of canvas.view.cells.entries()) {
    const turns = firstHit(danger, tile);
    if (!turns) continue;
    canvas.put(willBeHit(TILE, Math.min(turns, 3)), tile);
    if (cell & SPIKES) canvas.put(spikes(), tile);
  }
}

/**
 * Says when each such tile is hit, and puts a crosshair on those that are `threatened` sooner. A sign goes in the
 * middle of an empty tile, and at the side of one that is taken or `covered`.
 */
export function signWarnings(
  canvas: BoardCanvas,
  danger: Danger,
  threatened: ReadonlySet<Tile>,
  covered: readonly Tile[],
): void {
  const { view } = canvas;
  for (const [tile, cell] of view.cells.entries()) {
    const turns = firstHit(danger, tile);
    if (!turns && !threatened.has(tile)) continue;
    const isFree = !isTaken(view, tile) && !covered.includes(tile);
    const corner = wearsHearts(view, tile) ? ABOVE_HEARTS : ([14, 14] as const);
    // A bomb shows the number itself.
    if (turns && !(cell & BOMB)) {
      if (isFree) canvas.put(hitSign(turns), tile);
      else canvas.put(hitTag(turns), tile, ...corner);
    }
    if (turns === 1 || !threatened.has(tile)) continue;
    if (turns || cell & BOMB) canvas.put(couldBeHit(0.85, true), tile, 15, -14);
    else if (isFree) canvas.put(couldBeHit(1, false), tile);
    else canvas.put(couldBeHit(0.85, true), tile, 15, wearsHearts(view, tile) ? 5 : 14);
  }
}
