import type { Store } from '../store.ts';
import { ERASURE_JOBS } from './erasure.ts';
import type { Job } from './jobs.ts';
import { MESSAGE_JOBS } from './server-messages.ts';

export function allJobs({ features }: Store): Job[] {
  return [...ERASURE_JOBS, ...Object.values(MESSAGE_JOBS), ...features.flatMap(({ jobs = [] }) => jobs)];
}
