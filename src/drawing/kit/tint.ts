import { at } from '../../lib/at.ts';
import { PALETTE } from './palette.ts';

/** A colour of the palette at some opacity, or 0 for none at all. */
export type Tint = number;

/** Four steps of opacity look as smooth as 256, and compress far better. */
const OPAQUE = 4;
const COLOUR_COUNT = PALETTE.length;

/** At `tint * 256 + colour`: the colour that results from laying that tint over it. */
export const OVERLAYS = new Uint8Array((OPAQUE + 1) * COLOUR_COUNT * 256);

const UNKNOWN = 255;
const nearestByCell = new Uint8Array(1 << 18).fill(UNKNOWN);

export function tintOf(red: number, green: number, blue: number, alpha: number): Tint {
  const opacity = Math.round((alpha * OPAQUE) / 255);
  return opacity && opacity * COLOUR_COUNT + nearest(red, green, blue);
}

export const isOpaque = (tint: Tint): boolean => tint >= OPAQUE * COLOUR_COUNT;

/** The palette's closest colour, worked out once for each cell of 4×4×4 colours. */
function nearest(red: number, green: number, blue: number): number {
  const cell = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
  if (nearestByCell[cell] === UNKNOWN) {
    // Measured from the cell's centre, so that the answer does not depend on who asked first.
    const [r, g, b] = [(red & ~3) + 1.5, (green & ~3) + 1.5, (blue & ~3) + 1.5];
    let least = Number.POSITIVE_INFINITY;
    for (let colour = 0; colour < COLOUR_COUNT; colour++) {
      const rgb = at(PALETTE, colour);
      const distance = 3 * (rgb[0] - r) ** 2 + 4 * (rgb[1] - g) ** 2 + 2 * (rgb[2] - b) ** 2;
      if (distance < least) [least, nearestByCell[cell]] = [distance, colour];
    }
  }
  return nearestByCell[cell] ?? UNKNOWN;
}

for (let opacity = 0; opacity <= OPAQUE; opacity++) {
  for (const [over, top] of PALETTE.entries()) {
    for (const [under, bottom] of PALETTE.entries()) {
      const mix = (channel: number) =>
        (at(top, channel) * opacity + at(bottom, channel) * (OPAQUE - opacity)) / OPAQUE;
      const mixed = opacity === 0 ? under : nearest(mix(0), mix(1), mix(2));
      OVERLAYS[(opacity * COLOUR_COUNT + over) * 256 + under] = mixed;
    }
  }
}
