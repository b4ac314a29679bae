import { at } from '../../../at.ts';
import type { Heading } from '../../../games/bomber/grid.ts';
import { inked, type Pen } from '../../kit/pen.ts';
import { seatLook } from '../../kit/seats.ts';
import { sprites } from '../../kit/sprite.ts';
import { starPoints } from '../../kit/symbols.ts';
import { THEMES, type ThemeName, TILE } from '../theme.ts';

/** A bomb, or on the beach a water balloon. */
export function drawBomb(pen: Pen, theme: ThemeName): void {
  if (theme === 'beach') {
    pen.shape('M0 -11 L-5 -20 L5 -20', inked('azure'));
    pen.disc(0, 2, 17.5, 'white');
    pen.disc(0, 2, 14, inked('blue'));
    pen.inside(() => pen.disc(-1, -2, 14, 'azure'));
    pen.ring(0, 2, 10.5, { colour: 'white', width: 2.5 }, 3.4, 4.2);
    return;
  }
  pen.disc(0, 3, 18, 'white');
  pen.line('M7 -11 Q9 -19 15 -16', { colour: 'sand', width: 2, edge: 'ink' });
  pen.placed({ x: 6, y: -10, angle: 0.45 }, () => pen.box(0, 0, 9, 6, 1, inked('steel')));
  pen.disc(0, 3, 14.5, inked('ink'));
  pen.inside(() => pen.disc(-2, 0, 13.5, 'night'));
  pen.ring(0, 3, 11, { colour: 'steel', width: 2.5 }, 3.4, 4.1);
  pen.placed({ x: 16, y: -16 }, () =>
    pen.shape(starPoints(6, 6.5, 3), { fill: 'yellow', edge: 'orangeDark', width: 1.2 }),
  );
}

/** `turns` is 0 for a remote one that nothing will set off but its owner. */
export const bomb = sprites(30, (pen, theme: ThemeName, owner: number, turns: number, scale: number) =>
  pen.placed({ scale }, () => {
    drawBomb(pen, theme);
    if (turns > 0) pen.text(String(turns), 0, 3, 18, inked(turns === 1 ? 'yellow' : 'white', 1.8));
    else pen.placed({ y: 8 }, () => drawSignal(pen));
    const { body, main } = seatLook(owner);
    pen.placed({ x: -14, y: 15, scale: 0.33 }, () => body(pen, { fill: main, edge: 'white', width: 5 }));
  }),
);

export function drawSignal(pen: Pen): void {
  pen.disc(0, 0, 2.5, inked('yellow', 1.5));
  for (const radius of [7, 13])
    pen.ring(0, 0, radius, { colour: 'yellow', width: 2.5, edge: 'ink' }, -2.3, -0.84);
}

/** By heading, the turn that points an arm which is drawn to the right. */
const ARM_ANGLES = [-Math.PI / 2, Math.PI / 2, Math.PI, 0];

/** One tile of a blast, with an arm towards each neighbour that it joins. */
export const blast = sprites(26, (pen, theme: ThemeName, swell: number, ...arms: Heading[]) => {
  for (const [layer, colour] of THEMES[theme].blast.entries()) {
    const width = (36 - 12 * layer) * swell;
    pen.shape(starPoints(10, width * 0.66, width * 0.48), colour);
    for (const arm of arms) {
      pen.placed({ angle: at(ARM_ANGLES, arm) }, () => pen.box(TILE / 4, 0, TILE / 2, width, 0, colour));
    }
  }
});
