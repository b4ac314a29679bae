import { Canvas, type CanvasRenderingContext2D, createImageData } from 'canvas';
import { PALETTE } from './palette.ts';
import type { Picture } from './picture.ts';

/** A picture that comes out larger than this from the quick compression is worth the slow one. */
const MAX_BYTES = 25_000;
const [QUICK, THOROUGH] = [3, 7] as const;

/** libpng's PNG_FILTER_NONE, which node-canvas's types declare where it is not. */
const NO_FILTER = 8;

const palette = Uint8ClampedArray.from(PALETTE.flatMap((rgb) => [...rgb, 255]));
const contextsBySize = new Map<string, CanvasRenderingContext2D>();

/** An indexed PNG: a byte a pixel and no filter, which leaves the least to compress. */
export function encodePng({ columns, rows, pixels }: Picture): Buffer {
  const size = `${columns}×${rows}`;
  const context =
    contextsBySize.get(size) ?? new Canvas(columns, rows).getContext('2d', { pixelFormat: 'A8' });
  contextsBySize.set(size, context);
  context.putImageData(createImageData(new Uint8ClampedArray(pixels.buffer), columns, rows), 0, 0);

  const encode = (compressionLevel: typeof QUICK | typeof THOROUGH) =>
    context.canvas.toBuffer('image/png', { palette, compressionLevel, filters: NO_FILTER });
  const png = encode(QUICK);
  return png.length <= MAX_BYTES ? png : encode(THOROUGH);
}
