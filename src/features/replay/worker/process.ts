// The entry of a child process that does one job and ends.
import { setPriority } from 'node:os';
import { JOBS, type ReplayJob } from './jobs.ts';

// Taps come first. Any nicer, and on a busy machine a long match's replay would run out of time.
setPriority(4);

process.once('message', ({ kind, job }: { kind: keyof typeof JOBS; job: ReplayJob }) => {
  process.send?.(JOBS[kind](job), () => process.disconnect());
});
