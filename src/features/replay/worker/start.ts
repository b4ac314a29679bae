import { fork } from 'node:child_process';
import PQueue from 'p-queue';
import { MINUTE } from '../../../lib/durations.ts';
import { packagePath } from '../../../lib/package-path.ts';
import type { JOBS, ReplayJob } from './jobs.ts';

const MOST_WAITING = 10;
const LONGEST_JOB = MINUTE;

/** Makes replays and reviews one at a time, each in a process of its own: canvas is not safe in a thread. */
export function startReplayWorker({
  program = packagePath('dist/src/features/replay/worker/process.js'),
  timeout = LONGEST_JOB,
  signal,
}: {
  program?: string;
  timeout?: number;
  signal?: AbortSignal;
} = {}) {
  const queue = new PQueue({ concurrency: 1 });

  function make<Kind extends keyof typeof JOBS>(kind: Kind, job: ReplayJob) {
    return queue.add(
      () =>
        new Promise<ReturnType<(typeof JOBS)[Kind]>>((resolve, reject) => {
          fork(program, {
            serialization: 'advanced',
            // It takes a quarter less memory so, and has no helper threads, which its low priority would miss.
            execArgv: ['--max-semi-space-size=1', '--single-threaded'],
            timeout,
            // A frozen process never acts on a gentler signal.
            killSignal: 'SIGKILL',
            signal,
          })
            .once('message', (made) => resolve(made as ReturnType<(typeof JOBS)[Kind]>))
            .on('error', reject)
            .once('close', (code, killedBy) =>
              reject(new Error(`The ${kind} process ended with ${killedBy ?? code}`)),
            )
            .send({ kind, job });
        }),
    );
  }

  return {
    isBusy: () => queue.size >= MOST_WAITING,
    replay: (job: ReplayJob) => make('replay', job),
    review: (job: ReplayJob) => make('review', job),
  };
}
