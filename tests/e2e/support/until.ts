import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `look` gives something truthy, and returns that. */
export async function until<T>(look: () => T, describe = () => String(look), timeout = 10_000) {
  for (const end = performance.now() + timeout; performance.now() < end; await sleep(5)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`Waited ${timeout} ms in vain for ${describe()}`);
}
