import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Log } from '../config/log.ts';
import type { Order } from '../games/kit/game.ts';
import { MINUTE, SECOND } from '../lib/durations.ts';
import { packagePath } from '../lib/package-path.ts';
import type { Question, Think } from '../match/rules/bots.ts';
import { FairQueue } from './fair-queue.ts';

const MOST_THREADS = 4;

/** A worker that takes this long over one question is given up for dead. */
const WORKER_TIMEOUT = 10 * SECOND;

/** Levels think in a pool of threads, for each person in turn. Hints and bots' matches among themselves come last. */
export function startBotWorkers(log: Log, filename = packagePath('dist/src/workers/bot-thread.js')) {
  const pool = new Piscina<Question, Order>({
    filename,
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
    idleTimeout: 5 * MINUTE,
    // Taps come first.
    niceIncrement: 4,
    // A search makes much garbage and keeps little. Left to itself, V8 lets a thread grow twice as large.
    resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 256 },
  });
  pool.on('error', (err) => log.error({ err }, 'A worker died while idle'));
  const queue = new FairQueue(pool.maxThreads);
  const run = (question: Question) => pool.run(question, { signal: AbortSignal.timeout(WORKER_TIMEOUT) });

  const think: Think = async (question) => {
    // A worker that fails is replaced, so the second try is on a fresh one.
    return queue.add(question.askerId, question.isHint ? 1 : 0, () =>
      run(question).catch(() => run(question)),
    );
  };

  return { think, waiting: () => queue.size, stop: () => pool.destroy() };
}
