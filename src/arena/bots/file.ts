import { readFileSync, statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { UsageError } from '../../lib/usage-error.ts';
import { FAULTS_THAT_LOSE, readSource, type Sandbox, sitBot } from '../../sandbox/index.ts';
import { MAX_SOURCE_BYTES } from '../../sandbox/limits.ts';
import type { Entrant } from './entrant.ts';

export const BOT_FILE = /\.m?js\s*$/i;

/** A player's bot, in the sandbox that Discord's matches use. With `isWatched`, its log is shown as it comes. */
export function fileEntrant(path: string, sandbox: Sandbox, isWatched: boolean): Entrant {
  const source = readBot(path);
  return {
    name: path,
    isFile: true,
    sit(seed) {
      const ask = sitBot(sandbox, source, seed);
      return {
        async order(turn) {
          const askedAt = performance.now();
          const { order, log, fault: failure } = await ask(turn);
          const milliseconds = performance.now() - askedAt;
          if (isWatched && log) {
            const prefix = `${path}, turn ${turn.turn}: `;
            console.error(
              stripVTControlCharacters(log)
                .trimEnd()
                .replace(/^/gm, () => prefix),
            );
          }
          const place = failure?.line ? `${path}:${failure.line}` : path;
          const fault = failure && stripVTControlCharacters(`${place}: ${failure.message}`);
          if (!order) return { forfeit: `made ${FAULTS_THAT_LOSE} faults, the last at ${fault}`, log };
          return { order, milliseconds, fault, log };
        },
      };
    },
  };
}

function readBot(path: string): string {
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
