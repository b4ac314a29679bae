import { TILE_CENTRES, tileName } from '../../physics/field.ts';
import { fly, shellAt } from '../../physics/shell.ts';
import { enemyOf, type Position } from '../../rules/position.ts';
import { oddsOf } from '../../rules/prospects.ts';
import { nextShell, risk, shellPath } from '../sprites/marks.ts';
import { headingOf } from '../sprites/scale.ts';
import type { Stage } from './stage.ts';

/** The share of the gunner's drives from which a tile is marked darker. */
const HIGH_RISK = 1 / 3;

/** Each shell's way through the coming turn, and where it will be at the end. */
export function drawShellPaths(stage: Stage, view: Position): void {
  for (const shell of view.shells) {
    const flight = fly(view.field, shell);
    const end = shellAt(flight, flight.end);
    stage.line(shellPath(shell.owner), shell.place, end);
    if (flight.fate === 'flying') stage.put(nextShell(shell.owner, headingOf(shell.velocity)), end);
  }
}

/** Where tanks stop anywhere: tints each tile where the gun's target can end a drive and be caught, by the worst such drive. */
export function drawThreat(stage: Stage, view: Position): void {
  const odds = oddsOf(view, enemyOf(view.gunner));
  for (const tile of TILE_CENTRES) {
    const arrivals = odds.filter(({ drive }) => tileName(drive.end) === tileName(tile));
    const share = Math.max(0, ...arrivals.map(({ risks, replies }) => risks / replies));
    if (share > 0) stage.put(risk(share >= HIGH_RISK), tile);
  }
  stage.drawRocks();
}
