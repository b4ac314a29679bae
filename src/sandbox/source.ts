import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_SOURCE_BYTES } from './limits.ts';

/** The largest file that can hold a source within the limit: UTF-16 with a BOM, and every character a CRLF. */
export const MAX_FILE_BYTES = 4 * MAX_SOURCE_BYTES + 2;

export type ReadSource = { source: string } | { problem: 'tooLarge' | 'empty' | 'notText'; bytes: number };

/** Reads a bot's file however an editor saved it. Its size is counted in UTF-8, with plain line feeds. */
export function readSource(file: Uint8Array): ReadSource {
  if (file.length > MAX_FILE_BYTES) return { problem: 'tooLarge', bytes: file.length };
  // A BOM overrules this guess, which goes by a first character in ASCII.
  const encoding = file[1] === 0 ? 'utf-16le' : file[0] === 0 ? 'utf-16be' : 'utf-8';
  const source = legacyHookDecode(file, encoding).replace(/\r\n?/g, '\n');
  const bytes = Buffer.byteLength(source);
  if (source.includes('\0')) return { problem: 'notText', bytes };
  if (bytes > MAX_SOURCE_BYTES) return { problem: 'tooLarge', bytes };
  return source.trim() ? { source } : { problem: 'empty', bytes };
}
