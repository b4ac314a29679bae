import { setImmediate } from 'node:timers/promises';
import { faultOf } from '../../db/faults.ts';
import type { Shards } from '../../db/shards.ts';
import { DAY } from '../../lib/durations.ts';
import type { Store } from '../store.ts';

/** How many matches a round takes. The backlog can be years of them, and must leave the processor to play. */
const BATCHES = { news: 200, backlog: 20, practice: 50 };

/** Calls the features' `afterFinish`, once for each finished match. */
export async function processFinishedMatches(
  store: Store,
  shards: Shards,
  onError: (error: unknown, matchId: number) => void,
): Promise<void> {
  for (const which of ['backlog', 'news'] as const) {
    for (const id of store.finishes.owed(which, shards, BATCHES[which])) {
      const match = store.matches.find(id);
      const writes = store.features.map((feature) => {
        try {
          return match && feature.afterFinish?.(store, match, which === 'news');
        } catch (error) {
          // A match that cannot be replayed must not hold up all the others.
          return void onError(error, id);
        }
      });
      await store
        .sharedUnsyncedTransaction(() => store.finishes.take(id) && writes.map((write) => write?.()))
        .catch((error) => {
          if (faultOf(error)) throw error;
          onError(error, id);
          store.finishes.take(id);
        });
      await setImmediate();
    }
  }
}

export function removeOldPractice(store: Store): void {
  const ids = store.matches.practiceEndedBefore(Date.now() - DAY, BATCHES.practice);
  if (ids.length > 0) store.unsyncedTransaction(() => ids.map((id) => store.matches.remove(id)));
}
