import { crc32, deflateSync } from 'node:zlib';
import { PALETTE } from './palette.ts';
import type { Picture } from './picture.ts';

/** A picture that the quick compression leaves larger than this is worth the slow one. */
const MAX_BYTES = 25_000;
const [QUICK, THOROUGH] = [3, 7];

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BITS_INDEXED = [8, 3, 0, 0, 0];
const UNFILTERED = 0;
const COLOUR_TABLE = chunk('PLTE', Buffer.from(PALETTE.flat()));
const END = chunk('IEND', Buffer.alloc(0));

/** Shared by every picture: a new one each time keeps the garbage collector busy. */
let scratch = new Uint8Array();

/** An indexed PNG. node-canvas can write one as fast, but keeps over a kilobyte of memory each time. */
export function encodePng({ columns, rows, pixels }: Picture): Buffer {
  const header = Buffer.concat([uint32(columns), uint32(rows), Buffer.from(EIGHT_BITS_INDEXED)]);
  const size = (columns + 1) * rows;
  if (scratch.length < size) scratch = new Uint8Array(size);
  const scanlines = scratch.subarray(0, size);
  for (let row = 0; row < rows; row++) {
    scanlines[row * (columns + 1)] = UNFILTERED;
    scanlines.set(pixels.subarray(row * columns, (row + 1) * columns), row * (columns + 1) + 1);
  }
  const encode = (level: number) =>
    Buffer.concat([
      SIGNATURE,
      chunk('IHDR', header),
      COLOUR_TABLE,
      chunk('IDAT', deflateSync(scanlines, { level })),
      END,
    ]);
  const png = encode(QUICK);
  return png.length <= MAX_BYTES ? png : encode(THOROUGH);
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
