import { inked, type Pen } from '../../../../drawing/kit/pen.ts';
import { seatLook } from '../../../../drawing/kit/seats.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { starPoints } from '../../../../drawing/kit/symbols.ts';
import { at } from '../../../../lib/at.ts';
import type { Heading } from '../../board/grid.ts';
import { THEMES, type ThemeName, TILE } from './theme.ts';

/** A bomb, or on the beach a bubble of water. */
function drawBomb(pen: Pen, theme: ThemeName): void {
  if (theme === 'beach') {
    pen.disc(0, 2, 20, 'white');
    pen.disc(0, 2, 16, inked('sky'));
    pen.inside(() => pen.shape('M-16 -5 Q-8 -11 0 -6 Q8 -2 16 -8 L16 18 L-16 18', 'blueDark'));
    pen.ring(0, 2, 12.5, { colour: 'white', width: 2.5 }, 3.5, 4.3);
    pen.disc(15, -15, 4, inked('foam', 1.5));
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

/** `turns` is 0 for a remote one that nothing will set off but its owner, whose shape it bears at full size. */
export const bomb = sprites(30, (pen, theme: ThemeName, owner: number, turns: number, scale: number) =>
  pen.placed({ scale }, () => {
    drawBomb(pen, theme);
    if (turns > 0) pen.text(String(turns), 0, 3, 18, inked(turns === 1 ? 'yellow' : 'white', 1.8));
    else pen.placed({ y: 8 }, () => drawSignal(pen));
    if (scale < 1) return;
    const { body, main } = seatLook(owner);
    pen.placed({ x: -14, y: 15, scale: 0.33 }, () => body(pen, { fill: main, edge: 'white', width: 5 }));
  }),
);

export const plainBomb = sprites(18, (pen, theme: ThemeName) =>
  pen.placed({ scale: 0.62 }, () => drawBomb(pen, theme)),
);

export function drawSignal(pen: Pen): void {
  pen.disc(0, 0, 2.5, inked('yellow', 1.5));
  for (const radius of [7, 13])
    pen.ring(0, 0, radius, { colour: 'yellow', width: 2.5, edge: 'ink' }, -2.3, -0.84);
}

/** By heading, the turn that points an arm which is drawn to the right. */
export const ARM_ANGLES = [-Math.PI / 2, Math.PI / 2, Math.PI, 0];

/** One tile of a blast, with an arm towards each neighbour that it joins. */
export const blast = sprites(26, (pen, theme: ThemeName, swell: number, ...arms: Heading[]) => {
  for (const [layer, colour] of THEMES[theme].blast.entries()) {
    const width = (34 - 12 * layer) * swell;
    if (theme === 'beach' || arms.length === 2) pen.disc(0, 0, width / 2 + 4, colour);
    else pen.shape(starPoints(9, width / 2 + 7, width / 2 + 1), colour);
    for (const arm of arms) {
      pen.placed({ angle: at(ARM_ANGLES, arm) }, () => pen.box(TILE / 4, 0, TILE / 2, width, 0, colour));
    }
  }
});
