import { BOMB, SPIKES } from '../../board/cell.ts';
import { type Danger, firstHit, remoteThreat } from '../../safety/danger.ts';
import { spikes } from '../sprites/scenery.ts';
import { lurkingTag, lurkingWarning, warning, warningDigit, warningTag } from '../sprites/warnings.ts';
import { ABOVE_HEARTS, isTaken, wearsHearts } from './objects.ts';
import type { Stage } from './stage.ts';

/** Paints the floor of each tile that will be hit. */
export function paintWarnings(stage: Stage, danger: Danger): void {
  const { view, theme } = stage;
  const lurking = remoteThreat(view);
  for (const [tile, cell] of view.cells.entries()) {
    const turns = firstHit(danger, tile);
    if (turns !== 1 && lurking.has(tile)) stage.put(lurkingWarning(theme), tile);
    else if (turns) stage.put(warning(theme, turns), tile);
    else continue;
    if (cell & SPIKES) stage.put(spikes(), tile);
  }
}

/** Writes on each such tile when it is hit: in the middle if it is empty, else in a corner, over everything. */
export function numberWarnings(stage: Stage, danger: Danger): void {
  const { view, theme } = stage;
  for (const [tile, cell] of view.cells.entries()) {
    const turns = firstHit(danger, tile);
    // A bomb shows the same number itself.
    if (!turns || cell & BOMB) continue;
    if (wearsHearts(view, tile)) stage.put(warningTag(theme, turns), tile, ...ABOVE_HEARTS);
    else if (isTaken(view, tile)) stage.put(warningTag(theme, turns), tile, 14, 14);
    else stage.put(warningDigit(theme, turns), tile);
  }
  const lurking = remoteThreat(view);
  for (const { tile } of view.players) if (lurking.has(tile)) stage.put(lurkingTag(theme), tile, -14, 14);
}
