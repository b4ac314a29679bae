import { inked } from '../../../../drawing/kit/pen.ts';
import { drawBadge, seatLook } from '../../../../drawing/kit/seats.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { drawArrow } from '../../../../drawing/kit/symbols.ts';
import type { Seat } from '../../../kit/game.ts';
import { TILE_SIZE } from './scale.ts';

// The three kinds of tile differ in shape too, so that they are told apart without colour.

/** A tile where a tank will be hit. Both tanks can have such tiles, so it says whose it is. */
export const sureTile = sprites(TILE_SIZE / 2, (pen, seat: Seat, mark: string) => {
  pen.box(0, 0, TILE_SIZE - 5, TILE_SIZE - 5, 6, 'redDark');
  pen.placed({ x: -15, y: -15, scale: 0.45 }, () => drawBadge(pen, seat, mark));
});

export const sureCross = sprites(14, (pen) =>
  pen.line('M-7 -7 L7 7 M7 -7 L-7 7', { colour: 'white', width: 5, edge: 'redDark' }),
);

/** A tile where a tank might be hit, in that tank's colour. It is small, so that the crown shows round it. */
export const riskyTile = sprites(TILE_SIZE / 2, (pen, seat: Seat) =>
  pen.box(0, 0, 34, 34, 10, { fill: seat === 0 ? 'pink' : 'sky', edge: seatLook(seat).light, width: 1.5 }),
);

export const riskDot = sprites(16, (pen, seat: Seat, radius: number) =>
  pen.disc(0, 0, radius, { fill: seatLook(seat).main, edge: 'white', width: 1.5 }),
);

export const questionMark = sprites(24, (pen) => pen.text('?', 0, 0, 30, inked('white')));

export const safeRing = sprites(14, (pen) =>
  pen.ring(0, 0, 7, { colour: 'greenDark', width: 4, edge: 'white' }),
);

/** Where an orbit would end: a hooked arrow like the one on its key. */
export const orbitEnd = sprites(20, (pen, seat: Seat, isClockwise: boolean) => {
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
    { colour: seatLook(seat).dark, width: 3, edge: 'white' },
  );
});
