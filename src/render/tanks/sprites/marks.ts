import type { Seat } from '../../../games/game.ts';
import { TANK_RADIUS } from '../../../games/tanks/field.ts';
import { seatLook } from '../../kit/seats.ts';
import { sprites } from '../../kit/sprite.ts';
import { starPoints } from '../../kit/symbols.ts';
import { angleOf, sizeOf } from '../scale.ts';

// What has happened is drawn soft, with no outline; what is coming is drawn bold.

export const tread = sprites(18, (pen, heading: number) => {
  pen.placed({ angle: angleOf(heading) }, () => {
    for (const y of [-12, 12]) pen.box(0, y, 4.5, 8, 1, 'woodLight');
  });
});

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

export const sight = sprites(8, (pen, heading: number) =>
  pen.placed({ angle: angleOf(heading) }, () => pen.box(0, 0, 8, 3, 1, 'ink')),
);

export const chevron = sprites(12, (pen, owner: Seat, heading: number) =>
  pen.placed({ angle: angleOf(heading) }, () =>
    pen.line('M-3 -5 L3 0 L-3 5', { colour: seatLook(owner).dark, width: 3.5 }),
  ),
);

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

/** A place where the target may end its drive: hollow if it is safe, and crosshairs that grow with the risk. */
export const risk = sprites(22, (pen, grade: number) => {
  if (grade === 0) return pen.disc(0, 0, 4.5, { fill: 'white', edge: 'greenDark', width: 2.4 });
  const radius = 3.6 * grade - 1.6;
  const reach = radius + 4.5;
  pen.disc(0, 0, radius, { fill: grade > 2 ? 'coral' : 'pink', edge: 'redDark', width: 2.2 });
  pen.line(`M${-reach} 0 L${reach} 0 M0 ${-reach} L0 ${reach}`, { colour: 'redDark', width: 2.2 });
});

/** The same, round the target itself, for standing still. */
export const lock = sprites(38, (pen, grade: number) => {
  const stroke = { colour: 'red', width: 1 + grade, edge: 'white' } as const;
  pen.ring(0, 0, 27, stroke);
  pen.line('M-33 0 L-24 0 M33 0 L24 0 M0 -33 L0 -24 M0 33 L0 24', { ...stroke, edge: undefined });
});
