/** Every colour that a picture may name. */
const COLOURS = {
  ink: 0x1c1830,
  night: 0x2b2850,
  dusk: 0x403d6e,
  slate: 0x5c6096,
  steel: 0x868dbd,
  mist: 0xb9c0de,
  cloud: 0xd9ddf0,
  snow: 0xe6e9f7,
  white: 0xffffff,

  grassLight: 0xbce784,
  grass: 0xaedd76,
  grassDark: 0x8cc261,
  green: 0x2fb457,
  greenDark: 0x17753f,

  cream: 0xfff6d6,
  sandLight: 0xfbe9bb,
  sand: 0xf3dca4,
  sandDark: 0xdcbc80,
  woodLight: 0xeab876,
  wood: 0xc98a4b,
  woodDark: 0x9a5f34,
  bark: 0x663c28,
  ash: 0x8b8a7c,
  soot: 0x5d5a58,

  yellow: 0xffe566,
  gold: 0xffc526,
  orange: 0xff9a1f,
  orangeDark: 0xd6690f,
  pink: 0xffb3ad,
  coral: 0xff8078,
  red: 0xee3b45,
  redDark: 0xb01e3c,

  foam: 0xd5f6ff,
  sky: 0x93dcff,
  azure: 0x4db5ff,
  blue: 0x2b7fee,
  blueDark: 0x1c4fb8,
  sea: 0x0f4470,
  mint: 0x7be3cd,
  teal: 0x22aaa4,
  tealDark: 0x14707f,

  lilac: 0xd5a6ff,
  purple: 0xa052e8,
  purpleDark: 0x6c2fb5,
} as const;

export type Colour = keyof typeof COLOURS;
type Rgb = readonly [red: number, green: number, blue: number];

const toRgb = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];
const halfwayToInk = (hex: number) => ((hex & 0xfefefe) + (COLOURS.ink & 0xfefefe)) >> 1;

/** The named colours, then the shades that smooth their edges against an outline. */
export const PALETTE: readonly Rgb[] = [
  ...Object.values(COLOURS),
  ...Object.values(COLOURS).slice(1).map(halfwayToInk),
].map(toRgb);

const NAMES = Object.keys(COLOURS);

export const indexOf = (colour: Colour): number => NAMES.indexOf(colour);
export const cssOf = (colour: Colour): string => `#${COLOURS[colour].toString(16).padStart(6, '0')}`;
