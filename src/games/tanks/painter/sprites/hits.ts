import { inked } from '../../../../drawing/kit/pen.ts';
import { seatLook } from '../../../../drawing/kit/seats.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { drawArrow, starPoints } from '../../../../drawing/kit/symbols.ts';
import type { Seat } from '../../../kit/game.ts';
import { HIT_POINTS } from '../../physics/field.ts';

/** Over two tiles wide, so that it shows round a tank that stands on it. */
export const fireball = sprites(66, (pen) => {
  pen.shape(starPoints(13, 60, 36), inked('orangeDark', 2.5));
  pen.placed({ angle: 0.24 }, () => pen.shape(starPoints(13, 47, 30), 'gold'));
});

export const tracer = sprites(6, (pen, owner: Seat) => pen.disc(0, 0, 4, seatLook(owner).main));

/** From the wreck to where its tank comes back. */
export const comeback = sprites(6, (pen, seat: Seat) =>
  pen.disc(0, 0, 2.5, { fill: seatLook(seat).dark, edge: 'white', width: 1.2 }),
);

/** Who hit whom, and for how much. The two marks are stamped on it. */
export const banner = sprites(104, (pen, gunner: Seat) => {
  pen.box(0, 0, 196, 44, 14, { fill: 'ink', edge: seatLook(gunner).light, width: 3 });
  drawArrow(
    pen,
    [
      [-46, 0],
      [-24, 0],
    ],
    { colour: 'white', width: 5 },
  );
  pen.placed({ x: 14 }, () => {
    pen.shape(starPoints(11, 33, 22), inked('orange', 1.5));
    pen.shape(starPoints(11, 26, 19), 'yellow');
  });
  pen.text(`+${HIT_POINTS}`, 70, 0, 22, 'yellow');
});

/** Where the two marks go on a banner, in the picture's units from its middle. */
export const BANNER_MARKS = { gunner: -73, target: 14 };
