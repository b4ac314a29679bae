import { fork } from 'node:child_process';
import PQueue from 'p-queue';
import type { Commission, Studio } from '../discord/studio.ts';
import { MINUTE } from '../durations.ts';
import { packagePath } from '../package-path.ts';
import type { JOBS } from './studio-jobs.ts';

const MOST_WAITING = 10;
const LONGEST_JOB = 2 * MINUTE;

/** Makes replays and reviews one at a time, each in a process of its own: canvas is not safe in a thread. */
export function startStudio(): Studio & { stop(): void } {
  const queue = new PQueue({ concurrency: 1 });
  const stopping = new AbortController();

  function make<Job extends keyof typeof JOBS>(job: Job, commission: Commission) {
    return queue.add(
      () =>
        new Promise<ReturnType<(typeof JOBS)[Job]>>((resolve, reject) => {
          fork(packagePath('dist/src/workers/studio-process.js'), {
            serialization: 'advanced',
            // It takes a quarter less memory so, and has no helper threads, which its low priority would miss.
            execArgv: ['--max-semi-space-size=1', '--single-threaded'],
            timeout: LONGEST_JOB,
            signal: stopping.signal,
          })
            .once('message', (made) => resolve(made as ReturnType<(typeof JOBS)[Job]>))
            .on('error', reject)
            .once('close', (code, signal) =>
              reject(new Error(`The ${job} process ended with ${signal ?? code}`)),
            )
            .send({ job, commission });
        }),
    );
  }

  return {
    isBusy: () => queue.size >= MOST_WAITING,
    replay: (commission) => make('replay', commission),
    review: (commission) => make('review', commission),
    stop: () => stopping.abort(),
  };
}
