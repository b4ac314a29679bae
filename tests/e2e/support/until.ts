import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a review, which runs at low priority, on a slow and busy machine. */
const PATIENCE = 45_000;

/** Waits until `look` gives something truthy, and returns that. */
export async function until<T>(look: () => T, describe = () => String(look), timeout = PATIENCE) {
  for (const end = performance.now() + timeout; performance.now() < end; await sleep(5)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`Waited ${timeout} ms in vain for ${describe()}`);
}
