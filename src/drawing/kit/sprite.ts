import { createCanvas } from 'canvas';
import { Pen } from './pen.ts';
import { isOpaque, OVERLAYS, tintOf } from './tint.ts';

/** A rectangle by its top left corner. */
interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A drawing as rows of tints, with the area in pixels that it covers. */
export interface Bitmap extends Area {
  readonly tints: Uint16Array;
  /** By row, the first column that is not blank and the one after the last. */
  readonly starts: Uint16Array;
  readonly ends: Uint16Array;
  /** The same for each row's longest opaque run, in whole fours of pixels. It is copied from `colours`, not blended. */
  readonly solidStarts: Uint16Array;
  readonly solidEnds: Uint16Array;
  readonly colours: DataView;
}

/** A drawing about its own origin, made once for each zoom and then only copied. */
export type Sprite = (zoom: number) => Bitmap;

/**
 * A family of sprites, one for each set of arguments. All are kept, so an argument must have few values: round
 * an angle first. `reach` is how far the drawing goes from its origin.
 */
export function sprites<Args extends (string | number | boolean)[]>(
  reach: number,
  draw: (pen: Pen, ...args: Args) => void,
): (...args: Args) => Sprite {
  const area = { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
  const bitmaps = new Map<string, Bitmap>();
  return (...args) =>
    (zoom) => {
      const key = `${zoom} ${args.join(' ')}`;
      let bitmap = bitmaps.get(key);
      if (!bitmap) {
        bitmap = rasterise(area, zoom, (pen) => draw(pen, ...args));
        bitmaps.set(key, bitmap);
      }
      return bitmap;
    };
}

/** One canvas serves every drawing: new ones are freed too late to keep memory flat. */
const scratch = createCanvas(1024, 1024).getContext('2d');

export function rasterise(area: Area, zoom: number, draw: (pen: Pen) => void): Bitmap {
  const [x, y] = [Math.floor(area.x * zoom), Math.floor(area.y * zoom)];
  const [width, height] = [Math.ceil(area.width * zoom) + 1, Math.ceil(area.height * zoom) + 1];
  const pen = new Pen(scratch);
  scratch.clearRect(0, 0, width, height);
  pen.placed({ x: -x, y: -y, scale: zoom }, () => draw(pen));

  const rgba = scratch.getImageData(0, 0, width, height).data;
  const tints = new Uint16Array(width * height);
  const [starts, ends] = [new Uint16Array(height), new Uint16Array(height)];
  for (let row = 0, pixel = 0; row < height; row++) {
    for (let column = 0; column < width; column++, pixel++) {
      const alpha = rgba[pixel * 4 + 3];
      if (!alpha) continue;
      tints[pixel] = tintOf(rgba[pixel * 4] ?? 0, rgba[pixel * 4 + 1] ?? 0, rgba[pixel * 4 + 2] ?? 0, alpha);
      if (!ends[row]) starts[row] = column;
      ends[row] = column + 1;
    }
  }
  return { x, y, width, height, tints, starts, ends, ...solidRuns(tints, starts, ends, width) };
}

function solidRuns(tints: Uint16Array, starts: Uint16Array, ends: Uint16Array, width: number) {
  const colours = new Uint8Array(tints.length);
  const [solidStarts, solidEnds] = [ends.slice(), ends.slice()];
  for (const [row, end] of ends.entries()) {
    for (let column = starts[row] ?? 0, run = 0, longest = 0; column < end; column++) {
      const tint = tints[row * width + column] ?? 0;
      colours[row * width + column] = OVERLAYS[tint << 8] ?? 0;
      run = isOpaque(tint) ? run + 1 : 0;
      if (run <= longest || run % 4 !== 0) continue;
      longest = run;
      solidStarts[row] = column + 1 - run;
      solidEnds[row] = column + 1;
    }
  }
  return { solidStarts, solidEnds, colours: new DataView(colours.buffer) };
}
