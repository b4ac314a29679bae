import type { Colour } from '../../../../drawing/kit/palette.ts';

/** The side of a tile, in units. A sprite's origin is the centre of its tile. */
export const TILE = 48;

interface Theme {
  readonly frame: Colour;
  readonly coordinates: Colour;
  /** The two squares of the chequered floor, and the shadows on it. */
  readonly floor: readonly [Colour, Colour];
  readonly shadow: Colour;
  /** From the outside in. */
  readonly blast: readonly [Colour, Colour, Colour];
}

const FIRE = {
  blast: ['red', 'gold', 'cream'],
} as const;

export const THEMES = {
  meadow: {
    ...FIRE,
    frame: 'night',
    coordinates: 'cloud',
    floor: ['grassLight', 'grass'],
    shadow: 'grassDark',
  },
  factory: {
    ...FIRE,
    frame: 'night',
    coordinates: 'cloud',
    floor: ['snow', 'cloud'],
    shadow: 'mist',
  },
  beach: {
    frame: 'sea',
    coordinates: 'foam',
    floor: ['sandLight', 'sand'],
    shadow: 'sandDark',
    blast: ['blue', 'sky', 'white'],
  },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;

export const THEME_OF = { bomber: 'meadow', classic: 'factory', bubbles: 'beach', party: 'meadow' } as const;
