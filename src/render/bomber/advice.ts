import { at } from '../../at.ts';
import type { Item } from '../../games/bomber/cell.ts';
import { pathOf } from '../../games/bomber/legal.ts';
import { type Action, actionOf, DETONATE, DROP, NEEDLE, parseOrder } from '../../games/bomber/order-code.ts';
import type { Point } from '../kit/pen.ts';
import { ADVICE_STROKES, drawArrow, verdict } from '../kit/symbols.ts';
import type { Advice } from '../painter.ts';
import { item } from './sprites/items.ts';
import type { Stage } from './stage.ts';

const ACTION_ICONS = new Map<Action, Item>([
  [DROP, 'bomb'],
  [NEEDLE, 'needle'],
  [DETONATE, 'remote'],
]);

/** Each order as an arrow, or a ring if it stays, with its verdict and its action at the end. */
export function drawAdvice(stage: Stage, advice: Advice): void {
  for (const [name, side] of [
    ['played', -1],
    ['better', 1],
  ] as const) {
    const code = parseOrder(advice[name]);
    const path = pathOf(stage.view, advice.seat, code);
    const [start, end] = [at(path, 0), at(path, path.length - 1)];
    // Each keeps to its own side of the tiles, in case they go the same way.
    const points = stage.lineAlong(path).map(([x, y]): Point => [x + 7 * side, y + 7 * side]);
    stage.sketch((pen) => {
      if (points.length > 0) drawArrow(pen, points, ADVICE_STROKES[name]);
      else pen.ring(...stage.centreOf(start), 26 + 3 * side, ADVICE_STROKES[name]);
    });
    stage.put(verdict(name), end, 19 * side, -17 * side);
    const icon = ACTION_ICONS.get(actionOf(code));
    if (icon) stage.put(item(stage.theme, icon, 0.65), end, 19 * side, 5 * side);
  }
}
