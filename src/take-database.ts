import type { Log } from './config/log.ts';
import { explainingFailure, LONGEST_LOCK } from './db/database.ts';
import { type Claim, claimShards } from './db/processes.ts';
import type { Shards } from './db/shards.ts';
import { openChecked } from './db/start-checks.ts';
import { forgetAgain } from './match/jobs/erasure.ts';
import type { Hooks, Store } from './match/store.ts';
import { openStore } from './match/store.ts';

/** Makes the database ready for this process to serve from, or says why it cannot. */
export function takeDatabase(
  path: string,
  shards: Shards,
  log: Log,
  features: readonly Hooks[],
): { store: Store; claim: Claim } {
  let hasWaited = false;
  function onWait(): void {
    if (!hasWaited)
      log.info('Waiting for another Shortfuse process, which is migrating or checking the database');
    hasWaited = true;
  }
  function onMigrating(): void {
    log.info(
      'Migrating the database to this release. A large one takes a while; stopping meanwhile loses nothing',
    );
    claim.setMigrating(true);
  }
  // First, so that a start that is refused has migrated nothing under the process that is running.
  const claim = claimShards(path, shards, onWait);
  let store: Store | undefined;
  try {
    store = openChecked(path, () => openStore(path, features, onMigrating), onWait);
    claim.setMigrating(false);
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
    // Nobody is waiting for an answer yet.
    store.withBusyTimeout(LONGEST_LOCK, () => {
      store.check();
      const people = forgetAgain(store);
      if (people > 0)
        log.warn({ people }, 'People who were erased after this copy was made are erased again');
    });
    // The last process may have ended before it could.
    store.scrubber.scrub();
  });
}
