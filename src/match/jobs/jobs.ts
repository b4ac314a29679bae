// Work whose size follows the data is done a slice at a time, so that it holds up no tap in any process.

import { setTimeout as sleep } from 'node:timers/promises';
import { faultOf } from '../../db/faults.ts';
import type { Shards } from '../../db/shards.ts';
import type { Steps } from '../../db/sql.ts';
import type { JobOn } from '../hooks.ts';
import { jobTable, type OwedJob } from '../sql/jobs.ts';
import type { Store } from '../store.ts';

export type Job = JobOn<Store>;

const STEPS_A_SLICE = 50;

/** In ms, since one job's steps cost many times another's. A first slice is exempt, so a small job is never put off. */
const LONGEST_SLICE = 15;

/** Does a job's first slice, which for most is all of it, and leaves the rest to the process that has the shard. */
export function startJob(store: Store, job: Job, subject: string, shardKey: number): void {
  store.transaction(() =>
    runSlice(store, job, jobTable(store).add(job.name, subject, shardKey), job.steps(store, subject)),
  );
}

/** Takes the owed jobs in turn, a slice each, until none is left. One that fails holds up no other. */
export async function runJobs(
  store: Store,
  jobs: readonly Job[],
  shards: Shards,
  signal?: AbortSignal,
): Promise<void> {
  const begun = new Map<number, Steps>();
  const failures = new Map<number, unknown>();
  const owed = () =>
    jobTable(store)
      .owed(shards)
      .filter(({ id }) => !failures.has(id));
  for (let round = owed(); round.length > 0; round = owed()) {
    for (const row of round) {
      try {
        const job = jobs.find(({ name }) => name === row.name);
        if (!job) throw new Error(`No job is named ${row.name}`);
        const steps = begun.get(row.id) ?? job.steps(store, row.subject);
        begun.set(row.id, steps);
        await thenRest(() => {
          const isDone = store.transaction(() => runSlice(store, job, row, steps, LONGEST_SLICE));
          if (isDone) begun.delete(row.id);
          if (isDone && job.erases) store.scrubber.scrub();
        });
      } catch (error) {
        if (faultOf(error)) throw error;
        failures.set(row.id, error);
      }
      if (signal?.aborted) return;
    }
  }
  for (const error of failures.values()) throw error;
}

/** Rests for as long as the work took. SQLite has no queue for its lock, so other processes need the gaps. */
export async function thenRest(work: () => unknown): Promise<void> {
  const startedAt = performance.now();
  work();
  await sleep(performance.now() - startedAt);
}

/** Returns whether these steps are over. */
function runSlice(
  store: Store,
  job: Job,
  { id, name, subject }: OwedJob,
  steps: Steps,
  time = Infinity,
): boolean {
  const endsAt = performance.now() + time;
  if (jobTable(store).idOf(name, subject) !== id) return true;
  let isDone = job.isWanted?.(store, subject) === false;
  for (let step = 0; step < STEPS_A_SLICE && !isDone; step++) {
    isDone = !!steps.next().done;
    if (performance.now() >= endsAt) break;
  }
  if (isDone) jobTable(store).remove(id);
  return isDone;
}
