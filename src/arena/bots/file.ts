import { stripVTControlCharacters } from 'node:util';
import { FAULTS_THAT_LOSE, type Sandbox, sitBot } from '../../sandbox/index.ts';
import type { Entrant } from './entrant.ts';

/** A player's bot, in the sandbox that Discord's matches use. With `isWatched`, its log is shown as it comes. */
export function fileEntrant(path: string, source: string, sandbox: Sandbox, isWatched: boolean): Entrant {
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
