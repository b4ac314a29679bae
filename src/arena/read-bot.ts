import { readFileSync, statSync } from 'node:fs';
import { MAX_SOURCE_BYTES, readSource } from '../sandbox/index.ts';
import { UsageError } from './usage-error.ts';

export const BOT_FILE = /\.m?js\s*$/i;

export function readBot(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(
      `there is no file ${path}. To write a starter there, run shortfuse new-bot ${JSON.stringify(path)}`,
    );
  }
  const read = readSource(readFileSync(path));
  if ('source' in read) return read.source;
  const problems = {
    empty: 'is empty',
    notText: 'is not text',
    tooLarge: `has ${read.bytes} bytes, and a bot may have ${MAX_SOURCE_BYTES}`,
  };
  throw new UsageError(`${path} ${problems[read.problem]}`);
}
