import type { Colour } from '../../../../drawing/kit/palette.ts';

/** The side of a tile, in units. A sprite's origin is the centre of its tile. */
export const TILE = 48;

interface Warning {
  readonly fill: Colour;
  readonly trim: Colour;
  readonly digit: Colour;
}

interface Theme {
  readonly frame: Colour;
  readonly coordinates: Colour;
  /** The two squares of the chequered floor, and the shadows on it. */
  readonly floor: readonly [Colour, Colour];
  readonly shadow: Colour;
  /** What a blast leaves behind. */
  readonly stain: Colour;
  /** From the outside in. */
  readonly blast: readonly [Colour, Colour, Colour];
  /** Behind a sign that says: leave now. */
  readonly alarm: Colour;
  /** For a tile hit in one turn, in two, and later. They grow lighter, so that they differ in grey too. */
  readonly warnings: readonly [Warning, Warning, Warning];
}

const FIRE = {
  blast: ['red', 'gold', 'cream'],
  alarm: 'redDark',
  warnings: [
    { fill: 'red', trim: 'coral', digit: 'white' },
    { fill: 'yellow', trim: 'orangeDark', digit: 'bark' },
    { fill: 'cream', trim: 'wood', digit: 'bark' },
  ],
} as const;

export const THEMES = {
  meadow: {
    ...FIRE,
    frame: 'night',
    coordinates: 'cloud',
    floor: ['grassLight', 'grass'],
    shadow: 'grassDark',
    stain: 'ash',
  },
  factory: {
    ...FIRE,
    frame: 'night',
    coordinates: 'cloud',
    floor: ['snow', 'cloud'],
    shadow: 'mist',
    stain: 'steel',
  },
  beach: {
    frame: 'sea',
    coordinates: 'foam',
    floor: ['sandLight', 'sand'],
    shadow: 'sandDark',
    stain: 'sandDark',
    blast: ['blue', 'sky', 'white'],
    alarm: 'sea',
    warnings: [
      { fill: 'blue', trim: 'azure', digit: 'white' },
      { fill: 'sky', trim: 'blue', digit: 'sea' },
      { fill: 'foam', trim: 'sky', digit: 'sea' },
    ],
  },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;

export const THEME_OF = { bomber: 'meadow', classic: 'factory', bubbles: 'beach' } as const;

export function warningOf(theme: ThemeName, turns: number): Warning {
  const [next, soon, later] = THEMES[theme].warnings;
  if (turns <= 1) return next;
  return turns === 2 ? soon : later;
}
