import type { Colour } from '../../../../drawing/kit/palette.ts';
import { inked, type Pen } from '../../../../drawing/kit/pen.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { type Field, TANK_RADIUS } from '../../physics/field.ts';
import { sizeOf, TILE_SIZE } from './scale.ts';

export const coordinate = sprites(12, (pen, character: string) => pen.text(character, 0, 0, 13, 'sandLight'));

/** Two of the variants have a ripple of wind, pale enough not to be taken for a mark. */
export const groundTile = sprites(
  TILE_SIZE / 2 + 1,
  (pen, colour: Colour, ripple: Colour, variant: number) => {
    pen.box(0, 0, TILE_SIZE, TILE_SIZE, 0, colour);
    if (variant > 1) return;
    pen.placed({ x: variant ? -9 : 8, y: variant ? -13 : 14 }, () =>
      pen.line('M-9 0 Q-5 -4 0 -1 Q4 2 9 -2', { colour: ripple, width: 2.5 }),
    );
  },
);

export const crownCircle = sprites(1.5 * TILE_SIZE, (pen, crownRadius: number) => {
  const radius = sizeOf(crownRadius);
  pen.disc(0, 0, radius - 1, { fill: 'gold', edge: 'orangeDark', width: 2.5 });
  pen.disc(0, 0, radius - 7, 'cream');
  paintCrown(pen);
});

/** A tile of the crown is stamped in layers, each over all its tiles, so that they join into one shape. */
export const CROWN_LAYERS = [
  { colour: 'orangeDark', margin: 2 },
  { colour: 'gold', margin: 0 },
  { colour: 'cream', margin: -3 },
] as const;

export const crownTile = sprites(TILE_SIZE / 2 + 4, (pen, colour: Colour, margin: number) =>
  pen.box(0, 0, TILE_SIZE + 2 * margin, TILE_SIZE + 2 * margin, 2, colour),
);

export const crownEmblem = sprites(TILE_SIZE / 2, (pen) =>
  pen.placed({ scale: 0.48, y: 1 }, () => paintCrown(pen)),
);

/** Painted on the ground, with no outline: the fighting goes on above it. */
function paintCrown(pen: Pen): void {
  pen.shape('M-27 22 L-34 -16 L-15 -1 L0 -25 L15 -1 L34 -16 L27 22', 'yellow');
  for (const x of [-34, 0, 34]) pen.disc(x, x ? -17 : -27, 5, 'gold');
  pen.box(0, 22, 56, 8, 3, 'gold');
}

/** With the ring that tanks orbit on. */
export const rock = sprites(1.25 * TILE_SIZE, (pen, rockRadius: number, ring: Colour) => {
  const radius = sizeOf(rockRadius);
  pen.ring(0, 0, sizeOf(rockRadius + TANK_RADIUS), { colour: ring, width: 2, dash: [5, 7] });
  pen.placed({ opacity: 0.25 }, () => pen.disc(2, 5, radius, 'bark'));
  pen.disc(0, 0, radius - 2, inked('slate', 2.5));
  pen.inside(() => {
    pen.shape('M-40 8 L-22 19 L2 24 L22 13 L29 -8 L24 -40 L-40 -40', 'steel');
    pen.shape('M-23 -6 L-13 -23 L7 -26 L18 -13 L12 5 L-10 9', 'mist');
    pen.shape('M-17 -9 L-11 -19 L1 -21 L-5 -13', 'snow');
    pen.line('M12 5 L22 13 M-10 9 L-13 21 M18 -13 L28 -15 M-23 -6 L-34 -4', { colour: 'slate', width: 2 });
  });
});

/** A field's colours: its two shades of tile, and the darker one of tracks. */
interface Ground {
  readonly light: Colour;
  readonly dark: Colour;
  readonly track: Colour;
}

const SAND: Ground = { light: 'sandLight', dark: 'sand', track: 'sandDark' };

const GROUNDS: Readonly<Record<string, Ground>> = {
  ruins: { light: 'snow', dark: 'cloud', track: 'mist' },
  meadow: { light: 'grassLight', dark: 'grass', track: 'grassDark' },
  glacier: { light: 'white', dark: 'foam', track: 'sky' },
  quarry: { light: 'sand', dark: 'sandDark', track: 'wood' },
};

export const groundOf = (field: Field): Ground => GROUNDS[field.name] ?? SAND;
