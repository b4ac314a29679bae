import { CHOICE_STROKE } from '../../../../drawing/kit/marks.ts';
import { inked } from '../../../../drawing/kit/pen.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { drawArrow } from '../../../../drawing/kit/symbols.ts';

export const questionMark = sprites(24, (pen) => pen.text('?', 0, 0, 30, inked('white')));

/** Where an orbit would end: a hooked arrow like the one on its key. */
export const orbitEnd = sprites(20, (pen, isClockwise: boolean) => {
  const side = isClockwise ? 1 : -1;
  const hook = [
    [1, -7],
    [5, -5],
    [7, -1],
    [5, 3],
    [1, 5],
    [-4, 5],
  ] as const;
  drawArrow(
    pen,
    hook.map(([x, y]) => [1.3 * side * x, 1.3 * y] as const),
    { ...CHOICE_STROKE, width: 3 },
  );
});
