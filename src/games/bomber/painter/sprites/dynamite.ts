import { PAST_STROKE } from '../../../../drawing/kit/marks.ts';
import { inked, type Pen, type Point } from '../../../../drawing/kit/pen.ts';
import { seatLook } from '../../../../drawing/kit/seats.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { starPoints } from '../../../../drawing/kit/symbols.ts';
import type { Seat } from '../../../kit/game.ts';
import { TILE } from './theme.ts';

/** Upright, and about 26 high without its fuse. */
function drawStick(pen: Pen): void {
  pen.line('M0 -12 Q0 -17 3 -18', { colour: 'sand', width: 1.5, edge: 'ink' });
  pen.box(0, 0, 8, 24, 2, inked('red', 1.8));
  pen.box(0, 0, 8, 7, 0, 'cream');
}

function drawLitStick(pen: Pen): void {
  pen.box(0, 0, 8, 24, 2, { fill: 'white', edge: 'white', width: 3.6 });
  drawStick(pen);
  pen.placed({ x: 4, y: -19 }, () =>
    pen.shape(starPoints(6, 7, 3.2), { fill: 'yellow', edge: 'orangeDark', width: 1.2 }),
  );
}

/** Turned by so many eighths. */
export const litStick = sprites(36, (pen, eighths: number, scale: number) =>
  pen.placed({ angle: (eighths * Math.PI) / 4, scale }, () => drawLitStick(pen)),
);

/** A bundle, held out to the left, since the right is for warnings. */
export const heldSticks = sprites(24, (pen, count: number) => {
  for (let stick = 0; stick < count; stick++) {
    const x = (stick - (count - 1) / 2) * -6.5;
    pen.placed({ x, y: 2 * stick, angle: -0.2, scale: 0.75 }, () => drawStick(pen));
  }
});

/** What a broken crate gave. */
export const stickWon = sprites(22, (pen, seat: Seat) => {
  pen.box(0, 0, 32, 18, 9, { fill: seatLook(seat).dark, edge: 'white', width: 1.5 });
  pen.text('+', -8, -1, 14, 'white');
  pen.placed({ x: 6, angle: 0.5, scale: 0.75 }, () => drawStick(pen));
});

/** Where a stick is, a `fraction` of the way to a tile so many across and down. It bows upwards, or to one side. */
export function flightPoint(across: number, down: number, fraction: number): Point {
  const bow = 4 * fraction * (1 - fraction) * 20;
  const [x, y] = [across * TILE * fraction, down * TILE * fraction];
  return across === 0 ? [x + bow, y] : [x, y - bow];
}

/** The arc of a throw from the origin. */
export const flight = sprites(2 * TILE + 12, (pen, across: number, down: number) => {
  const points = [0.25, 0.37, 0.5, 0.63, 0.76, 0.88].map((fraction) => flightPoint(across, down, fraction));
  pen.line(points, { ...PAST_STROKE, dash: [4, 8] });
});
