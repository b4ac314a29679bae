import type { Log } from '../../config/log.ts';
import { showEnd } from '../boards.ts';
import type { Store } from '../store.ts';

/**
 * Listens for matches that cannot be read or played. The chore that it gives back ends them, unrated: whoever met
 * one may have been in a transaction that failed.
 */
export function watchForBrokenMatches(store: Store, log: Log): () => void {
  const broken = new Map<number, unknown>();
  const columns = new Set<string>();
  store.changes
    .on('matchBroken', (matchId, err) => broken.set(matchId, err))
    .on('valueUnreadable', (column) => {
      if (!columns.has(column)) log.error({ column }, 'A stored value cannot be read, so a default is used');
      columns.add(column);
    });
  return () => {
    for (const [matchId, err] of broken) {
      store.transaction(() => {
        store.matches.setAside(matchId);
        showEnd(store, matchId);
      });
      broken.delete(matchId);
      log.error({ err, matchId }, 'A match cannot be played, and is set aside');
    }
  };
}
