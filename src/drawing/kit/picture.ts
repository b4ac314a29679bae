import { type Colour, indexOf } from './palette.ts';
import type { Pen } from './pen.ts';
import { type Bitmap, rasterise, type Sprite } from './sprite.ts';
import { OVERLAYS } from './tint.ts';

/** By length. A new buffer for each board would keep the garbage collector busy. */
const sparePixels = new Map<number, Uint8Array>();

/** An image of palette indices. It is measured in units, each of which takes `zoom` pixels. */
export class Picture {
  readonly columns: number;
  readonly rows: number;
  readonly pixels: Uint8Array;
  /** The pixels, to be written four at a time. */
  private readonly fours: DataView;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly zoom = 1,
    background: Colour | Uint8Array = 'night',
  ) {
    this.columns = Math.round(width * zoom);
    this.rows = Math.round(height * zoom);
    const length = this.columns * this.rows;
    this.pixels = sparePixels.get(length) ?? new Uint8Array(length);
    sparePixels.delete(length);
    if (typeof background === 'string') this.pixels.fill(indexOf(background));
    else this.pixels.set(background);
    this.fours = new DataView(this.pixels.buffer);
  }

  /** Leaves its pixels to the next picture of its size. It must not be used again. */
  recycle(): void {
    sparePixels.set(this.pixels.length, this.pixels);
  }

  /** The way to start from a background that is drawn only once. */
  copy(): Picture {
    return new Picture(this.width, this.height, this.zoom, this.pixels);
  }

  /** The part that has its top left corner at a point. Whatever lies outside this picture is `background`. */
  cropped(x: number, y: number, width: number, height: number, background: Colour): Picture {
    const part = new Picture(width, height, this.zoom, background);
    part.paste(this, -x, -y);
    return part;
  }

  /** Puts a sprite's origin at a point. This is the fast way to draw. */
  stamp(sprite: Sprite, x: number, y: number): void {
    this.overlay(sprite(this.zoom), Math.round(x * this.zoom), Math.round(y * this.zoom));
  }

  /** Draws anywhere, slowly: for what is different each time. */
  sketch(draw: (pen: Pen) => void): this {
    this.overlay(rasterise({ x: 0, y: 0, width: this.width, height: this.height }, this.zoom, draw), 0, 0);
    return this;
  }

  /** Copies in as much of a picture as fits, pixel for pixel, with its top left corner at a point. */
  paste(picture: Picture, x: number, y: number): void {
    const [left, top] = [Math.round(x * this.zoom), Math.round(y * this.zoom)];
    const [start, end] = [Math.max(0, -left), Math.min(picture.columns, this.columns - left)];
    if (start >= end) return;
    for (let row = Math.max(0, -top); row < Math.min(picture.rows, this.rows - top); row++) {
      const pixels = picture.pixels.subarray(row * picture.columns + start, row * picture.columns + end);
      this.pixels.set(pixels, (top + row) * this.columns + left + start);
    }
  }

  private overlay(bitmap: Bitmap, shiftX: number, shiftY: number): void {
    const { x, y, width, height, tints, starts, ends, solidStarts, solidEnds, colours } = bitmap;
    const { pixels, fours, columns, rows } = this;
    // An imported name is looked up at each use.
    const overlays = OVERLAYS;
    const left = x + shiftX;
    const top = y + shiftY;
    for (let row = Math.max(0, -top); row < Math.min(height, rows - top); row++) {
      const first = row * width;
      const shift = (top + row) * columns + left - first;
      const end = first + Math.min(ends[row] ?? 0, columns - left);
      const solidStart = Math.min(end, first + (solidStarts[row] ?? 0));
      const solidEnd = Math.min(end, first + (solidEnds[row] ?? 0));
      let from = first + Math.max(starts[row] ?? 0, -left);
      for (; from < solidStart; from++)
        pixels[from + shift] = overlays[((tints[from] ?? 0) << 8) | (pixels[from + shift] ?? 0)] ?? 0;
      for (; from + 4 <= solidEnd; from += 4)
        fours.setInt32(from + shift, colours.getInt32(from, true), true);
      for (; from < end; from++)
        pixels[from + shift] = overlays[((tints[from] ?? 0) << 8) | (pixels[from + shift] ?? 0)] ?? 0;
    }
  }
}
