import { setImmediate } from 'node:timers/promises';
import { ownCpuTime } from './figures.ts';

/** What each turn of the event loop took, which is how long a tap that arrived then would have waited. */
export async function holdUpsDuring(work: () => Promise<unknown>) {
  const holdUps = { wall: [] as number[], processor: [] as number[] };
  // A flag, since each race with a pending promise leaks, and collecting those would count as a hold-up.
  let isDone = false;
  const done = setImmediate()
    .then(work)
    .finally(() => {
      isDone = true;
    });
  done.catch(() => {});
  while (!isDone) {
    const [startedAt, cpuBefore] = [performance.now(), ownCpuTime()];
    await setImmediate();
    holdUps.wall.push(performance.now() - startedAt);
    holdUps.processor.push(ownCpuTime() - cpuBefore);
  }
  await done;
  return holdUps;
}
