import { createCanvas } from 'canvas';
import { at } from '../../at.ts';
import { nearest } from './palette.ts';
import { Pen } from './pen.ts';

/** A rectangle by its top left corner. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A drawing as palette indices and opacities, with the area in pixels that it covers. */
export interface Bitmap extends Area {
  readonly colours: Uint8Array;
  readonly opacities: Uint8Array;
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
  const colours = new Uint8Array(width * height);
  const opacities = new Uint8Array(width * height);
  for (let pixel = 0; pixel < colours.length; pixel++) {
    // Four steps of opacity look as smooth as 256, and compress far better.
    const opacity = Math.round((rgba[pixel * 4 + 3] ?? 0) / 63.75) * 63.75;
    if (opacity === 0) continue;
    opacities[pixel] = opacity;
    colours[pixel] = nearest(at(rgba, pixel * 4), at(rgba, pixel * 4 + 1), at(rgba, pixel * 4 + 2));
  }
  return { x, y, width, height, colours, opacities };
}
