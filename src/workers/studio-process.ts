// The entry of a child process that does one job and ends.
import { constants, setPriority } from 'node:os';
import type { Commission } from '../discord/studio.ts';
import { JOBS } from './studio-jobs.ts';

setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

process.once('message', ({ job, commission }: { job: keyof typeof JOBS; commission: Commission }) => {
  process.send?.(JOBS[job](commission), () => process.disconnect());
});
