import { CROWN_RADIUS, RING_RADIUS, ROCK_RADIUS } from '../../../games/tanks/field.ts';
import { inked } from '../../kit/pen.ts';
import { sprites } from '../../kit/sprite.ts';
import { sizeOf, TILE_SIZE } from '../scale.ts';

export const coordinate = sprites(12, (pen, character: string) => pen.text(character, 0, 0, 13, 'sandLight'));

/** Two of the variants have a ripple of wind, pale enough not to be taken for a mark. */
export const sandTile = sprites(TILE_SIZE / 2 + 1, (pen, isDark: boolean, variant: number) => {
  pen.box(0, 0, TILE_SIZE, TILE_SIZE, 0, isDark ? 'sand' : 'sandLight');
  if (variant > 1) return;
  pen.placed({ x: variant ? -9 : 8, y: variant ? -13 : 14 }, () =>
    pen.line('M-9 0 Q-5 -4 0 -1 Q4 2 9 -2', { colour: isDark ? 'sandLight' : 'sand', width: 2.5 }),
  );
});

export const crownZone = sprites(sizeOf(CROWN_RADIUS) + 4, (pen) => {
  const radius = sizeOf(CROWN_RADIUS);
  pen.disc(0, 0, radius - 1, { fill: 'gold', edge: 'orangeDark', width: 2.5 });
  pen.disc(0, 0, radius - 7, 'cream');
  // Painted on the ground, with no outline: the fighting goes on above it.
  pen.shape('M-27 22 L-34 -16 L-15 -1 L0 -25 L15 -1 L34 -16 L27 22', 'yellow');
  for (const x of [-34, 0, 34]) pen.disc(x, x ? -17 : -27, 5, 'gold');
  pen.box(0, 22, 56, 8, 3, 'gold');
});

/** With the ring that tanks orbit on. */
export const rock = sprites(sizeOf(RING_RADIUS) + 3, (pen) => {
  const radius = sizeOf(ROCK_RADIUS);
  pen.ring(0, 0, sizeOf(RING_RADIUS), { colour: 'sandDark', width: 2, dash: [5, 7] });
  pen.placed({ opacity: 0.25 }, () => pen.disc(2, 5, radius, 'bark'));
  pen.disc(0, 0, radius - 2, inked('slate', 2.5));
  pen.inside(() => {
    pen.shape('M-40 8 L-22 19 L2 24 L22 13 L29 -8 L24 -40 L-40 -40', 'steel');
    pen.shape('M-23 -6 L-13 -23 L7 -26 L18 -13 L12 5 L-10 9', 'mist');
    pen.shape('M-17 -9 L-11 -19 L1 -21 L-5 -13', 'snow');
    pen.line('M12 5 L22 13 M-10 9 L-13 21 M18 -13 L28 -15 M-23 -6 L-34 -4', { colour: 'slate', width: 2 });
  });
});
