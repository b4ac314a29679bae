import type { Colour } from './palette.ts';
import { inked, type Pen, type Point, type Stroke } from './pen.ts';
import type { Picture } from './picture.ts';
import { sprites } from './sprite.ts';

/** The corners of a star or a burst about the origin, the first one straight up. */
export function starPoints(tips: number, outer: number, inner: number): Point[] {
  return Array.from({ length: 2 * tips }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? inner : outer, (corner * Math.PI) / tips];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

export const CROWN_OUTLINE = 'M-13 11 L-16 -7 L-7 0 L0 -11 L7 0 L16 -7 L13 11';

/** About 34 wide. */
export function drawCrown(pen: Pen): void {
  pen.shape(CROWN_OUTLINE, inked('gold'));
  pen.inside(() => {
    pen.shape('M-16 -8 L0 -12 L0 6 L-16 6', 'yellow');
    pen.box(0, 9, 32, 6, 0, 'orange');
  });
  for (const x of [-15, 0, 15]) pen.disc(x, x ? -8 : -12, 2.4, inked('white', 1.6));
  pen.shape('M0 -2 L3.5 2 L0 6 L-3.5 2', 'red');
}

export function drawTrophy(pen: Pen): void {
  pen.line('M-10 -11 L-16 -11 Q-17 0 -7 1 M10 -11 L16 -11 Q17 0 7 1', {
    colour: 'gold',
    width: 2.5,
    edge: 'ink',
  });
  pen.shape(
    'M-11 -16 L11 -16 Q12 3 2.5 6 L2.5 11 L9 13 L9 17 L-9 17 L-9 13 L-2.5 11 L-2.5 6 Q-12 3 -11 -16',
    inked('gold'),
  );
  pen.inside(() => pen.box(10, 0, 12, 36, 0, 'orange'));
  pen.line('M-6 -12 Q-6 -4 -4 -1', { colour: 'cream', width: 2.5 });
}

export function drawSkull(pen: Pen): void {
  pen.shape('M-7 13 L-7 8 Q-13 6 -13 -2 Q-12 -13 0 -13 Q12 -13 13 -2 Q13 6 7 8 L7 13', inked('white'));
  for (const side of [-1, 1]) pen.disc(5.5 * side, -1, 3.8, 'ink');
  pen.line('M-2.5 13 L-2.5 9 M2.5 13 L2.5 9', { colour: 'ink', width: 1.6 });
}

export const clock = sprites(16, (pen) => {
  pen.ring(0, 0, 10, { colour: 'mist', width: 3 });
  pen.line('M0 -5 L0 0 L4 2', { colour: 'mist', width: 2.5 });
});

/** A line with a head on its last point. */
export function drawArrow(pen: Pen, points: readonly Point[], stroke: Stroke): void {
  const [from, tip] = points.slice(-2);
  if (!from || !tip) return;
  const angle = Math.atan2(tip[1] - from[1], tip[0] - from[0]);
  const size = stroke.width + 3;
  const head: Point[] = [
    [size * 0.6, 0],
    [-size * 0.7, size],
    [-size * 0.7, -size],
  ];
  pen.line(points, stroke);
  pen.placed({ x: tip[0], y: tip[1], angle }, () =>
    pen.shape(head, { fill: stroke.colour, edge: stroke.edge ?? stroke.colour, width: 1.5 }),
  );
}

/** In a review, the order played is dark, dashed and crossed; the better one is light, solid and ticked. */
export const ADVICE_STROKES = {
  played: { colour: 'redDark', width: 6, dash: [2, 10], edge: 'white' },
  better: { colour: 'white', width: 6, edge: 'ink' },
} satisfies Record<string, Stroke>;

export const verdict = sprites(15, (pen, order: keyof typeof ADVICE_STROKES) => {
  if (order === 'better') {
    pen.disc(0, 0, 12, inked('white'));
    pen.line('M-6 0 L-2 5 L6 -5', { colour: 'greenDark', width: 4 });
  } else {
    pen.disc(0, 0, 12, { fill: 'redDark', edge: 'white' });
    pen.line('M-4.5 -4.5 L4.5 4.5 M4.5 -4.5 L-4.5 4.5', { colour: 'white', width: 3.5 });
  }
});

export const crown = sprites(40, (pen, scale: number) => pen.placed({ scale }, () => drawCrown(pen)));
export const trophy = sprites(40, (pen, scale: number) => pen.placed({ scale }, () => drawTrophy(pen)));
export const skull = sprites(32, (pen, scale: number) => pen.placed({ scale }, () => drawSkull(pen)));

const glyph = sprites(24, (pen, character: string, size: number, colour: Colour) =>
  pen.text(character, 0, 0, size, inked(colour)),
);

/** Writes a number centred on a point, from one sprite a digit. */
export function stampNumber(
  picture: Picture,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: Colour,
): void {
  for (const [place, character] of [...text].entries()) {
    picture.stamp(glyph(character, size, colour), x + (place - (text.length - 1) / 2) * size * 0.86, y);
  }
}
