import { choiceArrow, choiceFrame } from '../../../../drawing/kit/marks.ts';
import type { Viewer } from '../../../../drawing/painter.ts';
import { columnOf, rowOf, type Tile } from '../../board/grid.ts';
import { armedAction } from '../../pad.ts';
import { traceBlast, traceChain } from '../../stages/blasts.ts';
import { canLandOn, THROWS, targetOf } from '../../stages/sticks.ts';
import { DETONATE, DROP, THROW } from '../../state/order-code.ts';
import { NEVER, type Position, playerAt } from '../../state/position.ts';
import { TILE } from '../sprites/theme.ts';
import type { BoardCanvas } from './canvas.ts';

/** What the viewer's armed action would do: where a stick could land, or what a bomb would blast. */
interface Choices {
  readonly from: Tile;
  readonly targets: readonly Tile[];
  readonly blast: readonly Tile[];
}

export function choicesOf(view: Position, { seat, armed }: Viewer): Choices {
  const player = playerAt(view, seat);
  const action = armedAction(view, player, armed);
  const none = { from: player.tile, targets: [], blast: [] };
  if (action === DROP) return { ...none, blast: traceBlast(view, player.tile, player.reach) };
  if (action === DETONATE) {
    const remote = view.bombs.filter(({ owner, due }) => owner === seat && due === NEVER);
    return { ...none, blast: traceChain(view, remote).flatMap(({ tiles }) => tiles) };
  }
  if (action !== THROW) return none;
  const targets = THROWS.map((code) => targetOf(view, player.tile, code));
  return { ...none, targets: targets.filter((tile) => canLandOn(view, tile)) };
}

/** Goes under the players. */
export function drawBlastFrames(canvas: BoardCanvas, { blast }: Choices): void {
  for (const tile of blast) canvas.put(choiceFrame(TILE), tile);
}

/** On each target, the pad's key that throws there; in the corner, if it would hide a player or a fuse. */
export function drawTargets(canvas: BoardCanvas, { from, targets }: Choices): void {
  const { grid, players, bombs } = canvas.view;
  for (const tile of targets) {
    const [across, down] = [
      columnOf(grid, tile) - columnOf(grid, from),
      rowOf(grid, tile) - rowOf(grid, from),
    ];
    const arrow = choiceArrow(Math.round(Math.atan2(down, across) / (Math.PI / 4)), across * down === 0);
    const shift = [...players, ...bombs].some((each) => each.tile === tile) ? -16 : -3;
    canvas.put(arrow, tile, shift, shift);
  }
}
