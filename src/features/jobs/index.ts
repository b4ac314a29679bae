import type { Feature } from '../../discord/feature.ts';
import { ERASURE_JOBS } from '../../match/jobs/erasure.ts';
import { type Job, runJobs } from '../../match/jobs/jobs.ts';
import { MESSAGE_JOBS } from '../../match/jobs/server-messages.ts';
import type { Store } from '../../match/store.ts';

export function allJobs({ features }: Store): Job[] {
  return [...ERASURE_JOBS, ...Object.values(MESSAGE_JOBS), ...features.flatMap(({ jobs = [] }) => jobs)];
}

/** Carries on the core's and the features' jobs after their first slice. */
export const jobs: Feature = {
  chores: [({ store, shards, signal }) => runJobs(store, allJobs(store), shards, signal)],
};
