import { PAST } from '../../../../drawing/kit/marks.ts';
import type { Colour } from '../../../../drawing/kit/palette.ts';
import { inked } from '../../../../drawing/kit/pen.ts';
import { seatLook } from '../../../../drawing/kit/seats.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { drawArrow, starPoints } from '../../../../drawing/kit/symbols.ts';
import type { Seat } from '../../../kit/game.ts';
import { HIT_POINTS, TANK_RADIUS } from '../../physics/field.ts';
import { angleOf, sizeOf } from './scale.ts';

// What has happened is drawn soft, with no outline; what is coming is drawn bold.

export const track = sprites(6, (pen, colour: Colour) => pen.disc(0, 0, 4, colour));

export const smoke = sprites(6, (pen, owner: Seat) => pen.disc(0, 0, 3, seatLook(owner).light));

export const puff = sprites(16, (pen) => {
  const billows = [-6, 0, 6].map((x) => [x, x ? 2 : -3] as const);
  for (const [x, y] of billows) pen.disc(x, y, 7.5, 'ash');
  for (const [x, y] of billows) pen.disc(x, y, 6, 'white');
});

/** Where a tank was when a shell went by. */
export const ghost = sprites(26, (pen, seat: Seat) =>
  pen.ring(0, 0, sizeOf(TANK_RADIUS), { colour: seatLook(seat).light, width: 2.5, dash: [4, 6] }),
);

/** With the mark of the tank that was hit. */
export const blast = sprites(36, (pen, seat: Seat, mark: string) => {
  pen.shape(starPoints(11, 32, 21), { fill: 'orange', edge: 'bark' });
  pen.shape(starPoints(11, 24, 17), 'yellow');
  pen.placed({ scale: 0.65, angle: 0.5 }, () => {
    seatLook(seat).body(pen, 'soot');
    pen.text(mark, 0, 0, 17, 'white');
  });
});

export const points = sprites(26, (pen, seat: Seat, amount: number) =>
  pen.text(`+${amount}`, 0, 0, 18, { fill: 'white', edge: seatLook(seat).dark, width: 3.2 }),
);

export const shellPath = sprites(4, (pen, owner: Seat) => pen.disc(0, 0, 2, seatLook(owner).dark));

/** Where a shell will be when the turn ends. */
export const nextShell = sprites(16, (pen, owner: Seat, heading: number) =>
  pen.placed({ angle: angleOf(heading) }, () =>
    pen.shape('M-8 -5 L0 -5 Q6 -4.5 9 0 Q6 4.5 0 5 L-8 5', {
      fill: 'white',
      edge: seatLook(owner).dark,
      width: 2.8,
    }),
  ),
);

export const pastDot = sprites(6, (pen, radius: number) => pen.disc(0, 0, radius, PAST));

export const pastHit = sprites(26, (pen) => pen.shape(starPoints(11, 23, 13), PAST));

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
