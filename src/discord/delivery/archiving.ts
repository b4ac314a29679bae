import type { Log } from '../../config/log.ts';
import type { Shards } from '../../db/shards.ts';
import { MINUTE } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import { isLasting, waitAskedBy } from '../api/api-errors.ts';
import type { ChannelRoutes } from '../api/channel-routes.ts';

/** Archives the threads whose matches are over. One that Discord will not archive is left to its own timer. */
export async function archiveThreads(
  { store, routes, log }: { store: Store; routes: ChannelRoutes; log: Log },
  shards: Shards,
): Promise<void> {
  const { threads, unsyncedTransaction } = store;
  const next = () => threads.nextToArchive(shards, Date.now());
  while (next()) {
    await routes.slot('spare');
    const id = next();
    if (!id) return;
    // The end of the match that is open there will ask again.
    const retryAt = threads.hasOpenMatch(id) ? null : await archive(id);
    unsyncedTransaction(() => threads.setArchiveAt(id, retryAt));
  }

  function archive(id: string): Promise<number | null> {
    return routes.archiveThread(id).then(
      () => null,
      (err) => {
        log.debug({ err }, 'A thread was not archived');
        return isLasting(err) ? null : Date.now() + Math.max(waitAskedBy(err), MINUTE);
      },
    );
  }
}
