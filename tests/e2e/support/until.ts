import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `look` gives something truthy, and returns that. A long wait looks less often. */
export async function until<T>(look: () => T, describe = () => String(look), timeout = 10_000) {
  const start = performance.now();
  for (let waited = 0; waited < timeout; waited = performance.now() - start) {
    const found = look();
    if (found) return found;
    await sleep(Math.min(2 + waited / 10, 25));
  }
  throw new Error(`Waited ${timeout} ms in vain for ${describe()}`);
}
