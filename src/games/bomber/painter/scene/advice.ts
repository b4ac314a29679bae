import type { Point } from '../../../../drawing/kit/pen.ts';
import type { Sprite } from '../../../../drawing/kit/sprite.ts';
import { ADVICE_STROKES, drawArrow, verdict } from '../../../../drawing/kit/symbols.ts';
import type { Advice } from '../../../../drawing/painter.ts';
import { at } from '../../../../lib/at.ts';
import { pathOf } from '../../rules/legal.ts';
import { targetOf } from '../../stages/sticks.ts';
import { type Action, actionOf, DROP, NEEDLE, NO_ACTION, parseOrder, THROW } from '../../state/order-code.ts';
import { plainBomb } from '../sprites/bombs.ts';
import { litStick } from '../sprites/dynamite.ts';
import { item } from '../sprites/items.ts';
import type { ThemeName } from '../sprites/theme.ts';
import type { BoardCanvas } from './canvas.ts';

/** The two orders keep to opposite sides of their tiles, in case they go the same way. */
const SIDES = [
  ['played', -1],
  ['better', 1],
] as const;

/** Each order as an arrow from its action to its verdict; or as a ring, if it stays. A throw's arrow bears a stick. */
export function drawAdvice(canvas: BoardCanvas, advice: Advice): void {
  const orders = SIDES.map(([name, side]) => {
    const code = parseOrder(advice[name]);
    const walk = pathOf(canvas.view, advice.seat, code);
    const path = actionOf(code) === THROW ? [...walk, targetOf(canvas.view, at(walk, 0), code)] : walk;
    return { name, side, code, path };
  });
  const overlap =
    new Set(orders.map(({ path }) => path[1])).size === 1 ||
    new Set(orders.map(({ path }) => path.at(-1))).size === 1;

  for (const { name, side, code, path } of orders) {
    const shift = overlap ? 10 * side : 0;
    const points = canvas.lineAlong(path).map(([x, y]): Point => [x + shift, y + shift]);
    const [start, end] = [at(path, 0), at(path, path.length - 1)];
    const action = actionIcon(canvas.theme, actionOf(code));
    if (points.length === 0) {
      canvas.picture.sketch((pen) =>
        pen.ring(...canvas.centreOf(start), 27 + shift / 3, ADVICE_STROKES[name]),
      );
      canvas.put(verdict(name), start, 16 * side, -16 * side);
      if (action) canvas.put(action, start, 18 * side, 12 * side);
      continue;
    }
    canvas.picture.sketch((pen) => drawArrow(pen, points, ADVICE_STROKES[name]));
    if (actionOf(code) === THROW) {
      canvas.put(verdict(name), end, 16 * side, 16 * side);
      canvas.put(litStick(1, 0.9), { from: start, to: end, fraction: 0.6 }, shift, shift);
      continue;
    }
    canvas.put(verdict(name), { from: at(path, path.length - 2), to: end, fraction: 1.36 }, shift, shift);
    if (action) canvas.put(action, { from: start, to: at(path, 1), fraction: 0.45 }, shift, shift);
  }
}

function actionIcon(theme: ThemeName, action: Action): Sprite | undefined {
  if (action === NO_ACTION) return undefined;
  return action === DROP ? plainBomb(theme) : item(theme, action === NEEDLE ? 'needle' : 'remote', 0.65);
}
