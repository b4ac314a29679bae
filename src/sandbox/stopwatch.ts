import { readFileSync } from 'node:fs';

const MILLISECONDS_A_TICK = 10;

/** The processor time of a process's main thread, where the system tells it. */
function processorTime(pid: number | undefined): number | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/task/${pid}/stat`, 'utf8');
    const [user, system] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12);
    return (Number(user) + Number(system)) * MILLISECONDS_A_TICK;
  } catch {
    return undefined;
  }
}

/** Counts milliseconds from now. On Linux it stands still while the process waits for a processor. */
export function startStopwatch(pid: number | undefined): () => number {
  const [startedAt, usedBefore] = [performance.now(), processorTime(pid)];
  return () => {
    const used = processorTime(pid);
    return used === undefined || usedBefore === undefined ? performance.now() - startedAt : used - usedBefore;
  };
}
