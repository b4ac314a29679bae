import { explainingFailure } from './db/database.ts';
import { type Claim, claimShards } from './db/processes.ts';
import type { Shards } from './db/shards.ts';
import { openChecked } from './db/start-checks.ts';
import { SECOND } from './lib/durations.ts';
import type { Log } from './log.ts';
import { forgetAgain } from './match/erasure.ts';
import type { Hooks, Store } from './match/store.ts';
import { openStore } from './match/store.ts';

/** Nobody is waiting for an answer yet, and other shards' processes may be writing. */
const LONGEST_WAIT_FOR_LOCK = 5 * SECOND;

/** Makes the database ready for this process to serve from, or says why it cannot. */
export function takeDatabase(
  path: string,
  shards: Shards,
  log: Log,
  features: readonly Hooks[],
): { store: Store; claim: Claim } {
  // First, so that a start that is refused has migrated nothing under the process that is running.
  const claim = claimShards(path, shards);
  let store: Store | undefined;
  try {
    store = openChecked(path, () => openStore(path, features));
    prepare(store, path, log);
    return { store, claim };
  } catch (error) {
    store?.close();
    claim.release();
    throw error;
  }
}

function prepare(store: Store, path: string, log: Log): void {
  explainingFailure(path, () => {
    store.withBusyTimeout(LONGEST_WAIT_FOR_LOCK, () => {
      store.check();
      const people = forgetAgain(store);
      if (people > 0)
        log.warn({ people }, 'People who were erased after this copy was made are erased again');
    });
    // The last process may have ended before it could.
    store.scrubber.scrub();
  });
}
