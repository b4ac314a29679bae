import type { Colour } from '../../../../drawing/kit/palette.ts';
import { inked, type Pen } from '../../../../drawing/kit/pen.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { drawSignal } from './bombs.ts';
import { THEMES, type ThemeName, TILE, warningOf } from './theme.ts';

/** Paint on the floor of a tile that is hit in so many turns: striped for the next turn, bracketed for later. */
export const warning = sprites(24, (pen, theme: ThemeName, turns: number) => {
  const { fill, trim } = warningOf(theme, turns);
  pen.box(0, 0, TILE, TILE, 0, fill);
  if (turns === 1) drawStripes(pen, trim);
  else drawCorners(pen, trim);
});

function drawStripes(pen: Pen, colour: Colour): void {
  pen.inside(() => {
    for (let x = -72; x <= 24; x += 24)
      pen.shape(`M${x} 24 L${x + 12} 24 L${x + 60} -24 L${x + 48} -24`, colour);
  });
}

function drawCorners(pen: Pen, colour: Colour): void {
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) {
      pen.box(15 * x, 19 * y, 12, 4, 0, colour);
      pen.box(19 * x, 15 * y, 4, 12, 0, colour);
    }
  }
}

export const warningDigit = sprites(14, (pen, theme: ThemeName, turns: number) => {
  const { digit } = warningOf(theme, turns);
  pen.text(String(turns), 0, 0, turns > 2 ? 17 : 19, turns === 1 ? inked(digit) : digit);
});

/** The same digit, for the corner of a tile that has something on it. */
export const warningTag = sprites(14, (pen, theme: ThemeName, turns: number) => {
  const { fill, digit } = warningOf(theme, turns);
  pen.disc(0, 0, 10, turns === 1 ? { fill: THEMES[theme].alarm, edge: 'white' } : inked(fill, 1.6));
  pen.text(String(turns), 0, 0, 13, digit);
});

/** A tile that a remote bubble hits whenever its owner likes. */
export const lurkingWarning = sprites(24, (pen, theme: ThemeName) => {
  const { fill, trim } = warningOf(theme, 3);
  pen.box(0, 0, TILE, TILE, 0, fill);
  drawStripes(pen, trim);
});

export const lurkingTag = sprites(14, (pen, theme: ThemeName) => {
  pen.disc(0, 0, 10, { fill: THEMES[theme].alarm, edge: 'white' });
  pen.placed({ y: 4, scale: 0.7 }, () => drawSignal(pen));
});
