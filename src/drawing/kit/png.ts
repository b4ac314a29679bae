import { crc32, deflateSync } from 'node:zlib';
import { PALETTE } from './palette.ts';
import type { Picture } from './picture.ts';

/** zlib's levels are tried in this order, each slower than the last, until the picture is small enough. */
const LEVELS = [2, 5, 7];
const MAX_BYTES = 25_000;

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BITS_INDEXED = [8, 3, 0, 0, 0];
const UNFILTERED = 0;
const COLOUR_TABLE = chunk('PLTE', Buffer.from(PALETTE.flat()));
const END = chunk('IEND', Buffer.alloc(0));

/** One chunk holds a whole board. This much memory is the quickest, and more packs it no better. */
const DEFLATE = { chunkSize: 32 * 1024, memLevel: 6 };

/** Every picture's scanlines go here: a new buffer for each keeps the garbage collector busy. */
let scratch = new Uint8Array(0);

/** An indexed PNG. node-canvas can write one as fast, but keeps over a kilobyte of memory each time. */
export function encodePng(picture: Picture): Buffer {
  const scanlines = scanlinesOf(picture);
  let png: Buffer = Buffer.alloc(0);
  for (const level of LEVELS) {
    png = fileOf(picture, deflateSync(scanlines, { ...DEFLATE, level }));
    if (png.length <= MAX_BYTES) break;
  }
  return png;
}

/** Each row of pixels, after a byte that says that it is unfiltered. */
function scanlinesOf({ columns, rows, pixels }: Picture): Uint8Array {
  const size = (columns + 1) * rows;
  if (scratch.length < size) scratch = new Uint8Array(size);
  for (let row = 0; row < rows; row++) {
    scratch[row * (columns + 1)] = UNFILTERED;
    scratch.set(pixels.subarray(row * columns, (row + 1) * columns), row * (columns + 1) + 1);
  }
  return scratch.subarray(0, size);
}

function fileOf({ columns, rows }: Picture, compressed: Buffer): Buffer {
  const header = Buffer.concat([uint32(columns), uint32(rows), Buffer.from(EIGHT_BITS_INDEXED)]);
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), COLOUR_TABLE, chunk('IDAT', compressed), END]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
