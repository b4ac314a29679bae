import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { onTestFinished } from 'vitest';

/**
 * Cuts the bot's rests between rounds and between retries short, until the current test ends. `vi.mock` would reach
 * neither the compiled modules nor those that an earlier test has loaded.
 */
export function shortenRests() {
  const sleep = timers.setTimeout;
  function use(setTimeout) {
    Object.assign(timers, { setTimeout });
    syncBuiltinESMExports();
  }
  use((time, ...rest) => sleep(Math.min(time, 20), ...rest));
  onTestFinished(() => use(sleep));
}
