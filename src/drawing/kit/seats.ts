import { at } from '../../lib/at.ts';
import type { Colour } from './palette.ts';
import { inked, type Pen, type Style } from './pen.ts';
import { sprites } from './sprite.ts';

interface SeatLook {
  readonly emoji: string;
  readonly light: Colour;
  readonly main: Colour;
  readonly dark: Colour;
  /** The seat's shape, about 17 in radius. */
  body(pen: Pen, style: Style): void;
}

const DIAMOND = 'M-3 -18 Q0 -21 3 -18 L18 -3 Q21 0 18 3 L3 18 Q0 21 -3 18 L-18 3 Q-21 0 -18 -3';
export const HEART =
  'M0 -12 Q4 -17 10 -16 Q19 -14 18 -4 Q17 7 0 18 Q-17 7 -18 -4 Q-19 -14 -10 -16 Q-4 -17 0 -12';

type Shades = Pick<SeatLook, 'light' | 'main' | 'dark'>;

const RED: Shades = { light: 'coral', main: 'red', dark: 'redDark' };
const BLUE: Shades = { light: 'azure', main: 'blue', dark: 'blueDark' };
const ORANGE: Shades = { light: 'gold', main: 'orange', dark: 'orangeDark' };
const PURPLE: Shades = { light: 'lilac', main: 'purple', dark: 'purpleDark' };
const GREEN: Shades = { light: 'grassLight', main: 'green', dark: 'greenDark' };
const YELLOW: Shades = { light: 'cream', main: 'yellow', dark: 'gold' };
const BROWN: Shades = { light: 'woodLight', main: 'woodDark', dark: 'bark' };
const WHITE: Shades = { light: 'white', main: 'cloud', dark: 'steel' };

/** Each shape with its emoji, in the order of `COLOURS`. */
const COLOURS = [RED, BLUE, ORANGE, PURPLE, GREEN, YELLOW, BROWN, WHITE];
const inColours = (emojis: string, body: SeatLook['body']): SeatLook[] =>
  emojis.split(' ').map((emoji, index) => ({ ...at(COLOURS, index), emoji, body }));

const LOOKS = [
  ...inColours('🔴 🔵 🟠 🟣 🟢 🟡 🟤 ⚪', (pen, style) => pen.disc(0, 0, 16.5, style)),
  ...inColours('🟥 🟦 🟧 🟪 🟩 🟨 🟫 ⬜', (pen, style) => pen.box(0, 0, 30, 30, 4, style)),
  ...inColours('♦️ 🔷 🔶', (pen, style) => pen.shape(DIAMOND, style)),
  ...inColours('❤️ 💙 🧡 💜 💚 💛 🤎 🤍', (pen, style) => pen.shape(HEART, style)),
];

/** By seat, the colour and shape that it has in every picture. The earlier the seats, the more they differ. */
export const SEAT_EMOJI: readonly string[] =
  '🔴 🟦 🔶 💜 🟢 🟨 🤎 ⚪ 🟥 💙 🟠 🟪 💚 🟡 🟫 🤍 🔷 ❤️ 🟧 🟣 🟩 💛 🟤 ⬜ 🔵 🧡'.split(' ');

const SEATS = SEAT_EMOJI.flatMap((emoji) => LOOKS.filter((look) => look.emoji === emoji));

/** The signs that the players of teams 0 and 1 wear on the board. */
export const TEAM_EMOJI: readonly string[] = ['⭐', '🍀'];

export const seatLook = (seat: number): SeatLook => at(SEATS, seat % SEATS.length);

export const isPale = (seat: number): boolean => [YELLOW.main, WHITE.main].includes(seatLook(seat).main);

/** The seat's shape in its colour, lit from above. */
export function drawBody(pen: Pen, seat: number): void {
  const { body, main, dark } = seatLook(seat);
  body(pen, inked(dark));
  pen.inside(() => pen.placed({ y: -4 }, () => body(pen, main)));
}

/** The seat's shape with its player's mark on it. */
export function drawBadge(pen: Pen, seat: number, mark: string): void {
  drawBody(pen, seat);
  pen.text(mark, 0, -0.5, 16, inked('white', 1.8));
}

export const badge = sprites(32, (pen, seat: number, mark: string, scale: number) =>
  pen.placed({ scale }, () => drawBadge(pen, seat, mark)),
);
