import { PAST } from '../../../../drawing/kit/marks.ts';
import { inked } from '../../../../drawing/kit/pen.ts';
import { HEART, seatLook } from '../../../../drawing/kit/seats.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { drawSkull, starPoints } from '../../../../drawing/kit/symbols.ts';
import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import type { Heading } from '../../board/grid.ts';
import { ARM_ANGLES } from './bombs.ts';
import { type ThemeName, TILE } from './theme.ts';

/** One step of a path, from the origin towards a neighbouring tile. */
export const footsteps = sprites(40, (pen, across: number, down: number) =>
  pen.placed({ angle: Math.atan2(down, across) }, () => {
    for (const x of [0, 12, 24, 36]) pen.disc(x, x % 24 ? 3 : -3, 3.5, PAST);
  }),
);

/** One tile of the cross that a blast has covered. */
export const stain = sprites(26, (pen, ...arms: Heading[]) => {
  pen.disc(0, 0, 13, PAST);
  for (const arm of arms) {
    pen.placed({ angle: at(ARM_ANGLES, arm) }, () => pen.box(TILE / 4, 0, TILE / 2, 14, 0, PAST));
  }
});

export const bump = sprites(18, (pen) => pen.shape(starPoints(7, 14, 7), PAST));

export const fallen = sprites(20, (pen) => pen.placed({ opacity: 0.4 }, () => drawSkull(pen)));

export const pointWon = sprites(16, (pen, seat: Seat) => {
  pen.box(0, 0, 23, 15, 7.5, { fill: seatLook(seat).dark, edge: 'white', width: 1.5 });
  pen.text('+1', 0, 0, 11, 'white');
});

/** Where a player was knocked out. */
export const remains = sprites(30, (pen, seat: Seat, mark: string, scale: number) =>
  pen.placed({ scale }, () => {
    pen.shape(starPoints(9, 25, 18), inked(seatLook(seat).main, 1.6));
    pen.placed({ y: -2 }, () => drawSkull(pen));
    pen.text(mark, -14, 14, 14, inked('white', 2.4));
  }),
);

/** The hearts that a player has left, of so many, in a row. */
export const hearts = sprites(30, (pen, left: number, all: number) => {
  pen.box(0, 0, 15 * all + 2, 15, 7.5, inked('white', 1.4));
  for (let heart = 0; heart < all; heart++) {
    pen.placed({ x: (heart - (all - 1) / 2) * 15, scale: 0.39 }, () =>
      pen.shape(HEART, heart < left ? 'red' : 'mist'),
    );
  }
});

const HALF_HEART = 'M0 -12 Q4 -17 10 -16 Q19 -14 18 -4 Q17 7 0 18 L3 8 L-3 2 L3 -5';
const OTHER_HALF = 'M0 -12 Q-4 -17 -10 -16 Q-19 -14 -18 -4 Q-17 7 0 18 L3 8 L-3 2 L3 -5';

export const brokenHeart = sprites(24, (pen) => {
  for (const style of [{ fill: 'white', edge: 'white', width: 6 } as const, inked('red', 2.6)]) {
    pen.placed({ x: 3, angle: 0.2, scale: 0.68 }, () => pen.shape(HALF_HEART, style));
    pen.placed({ x: -3, angle: -0.2, scale: 0.68 }, () => pen.shape(OTHER_HALF, style));
  }
});

/** Behind whoever is hit, edged in the colour of whoever hit them. */
export const impact = sprites(46, (pen, theme: ThemeName, attacker: Seat) => {
  pen.shape(starPoints(11, 43, 31), { fill: seatLook(attacker).main, edge: 'white' });
  pen.shape(starPoints(11, 36, 25), theme === 'beach' ? 'foam' : 'yellow');
});

/** The points for a hit, far larger than the crown's. */
export const hitScored = sprites(26, (pen, seat: Seat, points: number) => {
  pen.box(0, 0, 36, 24, 12, { fill: seatLook(seat).dark, edge: 'white', width: 2.2 });
  pen.text(`+${points}`, 0, 0, 17, 'yellow');
});
