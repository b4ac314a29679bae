import { createRequire } from 'node:module';
import { PALETTE } from './palette.ts';
import type { Picture } from './picture.ts';

interface Encoder {
  writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytesView(): Uint8Array;
}

// The package has no types, and what `import` makes of it differs between Node and the test runner.
const gifenc: { GIFEncoder(): Encoder } = createRequire(import.meta.url)('gifenc');

export interface Frame {
  readonly picture: Picture;
  readonly milliseconds: number;
}

/** One past the palette: a pixel that shows the frame before. */
const UNCHANGED = PALETTE.length;
const KEEP_FRAME = 1;

/** A looping GIF of frames of one size, or nothing as soon as it proves to be `maxBytes` or more. */
export function encodeGif(frames: Iterable<Frame>, maxBytes: number): Buffer | undefined {
  const encoder = gifenc.GIFEncoder();
  let shown: Uint8Array | undefined;
  for (const { picture, milliseconds } of frames) {
    encoder.writeFrame(
      shown ? changes(shown, picture.pixels) : picture.pixels,
      picture.columns,
      picture.rows,
      {
        palette: shown ? undefined : [...PALETTE, [0, 0, 0]],
        colorDepth: Math.ceil(Math.log2(UNCHANGED + 1)),
        delay: milliseconds,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: KEEP_FRAME,
      },
    );
    if (encoder.bytesView().length + 1 >= maxBytes) return undefined;
    shown = picture.pixels;
  }
  encoder.finish();
  return Buffer.from(encoder.bytesView());
}

function changes(before: Uint8Array, after: Uint8Array): Uint8Array {
  const changed = after.slice();
  for (let pixel = 0; pixel < changed.length; pixel++) {
    if (before[pixel] === after[pixel]) changed[pixel] = UNCHANGED;
  }
  return changed;
}
