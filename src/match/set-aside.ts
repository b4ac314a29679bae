import type { Log } from '../log.ts';
import { showEnd, takeDown } from './boards.ts';
import type { RowKind } from './changes.ts';
import type { Store } from './store.ts';
import { showOnCard } from '../features/tournament/running/card-message.ts';

const SET_ASIDE: Record<RowKind, (store: Store, id: number) => void> = {
  match(store, id) {
    store.matches.setAside(id);
    showEnd(store, id);
  },
  wait(store, id) {
    for (const card of store.messages.of('wait', id)) takeDown(store, card);
    store.waits.remove(id);
  },
  tournament(store, id) {
    store.tournaments.setAside(id);
    showOnCard(store, id, 'picture');
  },
};

/**
 * Listens for what the store cannot read. The chore that it gives back closes those rows: whoever found one may
 * have been in a transaction that failed.
 */
export function watchForUnreadable(store: Store, log: Log): () => void {
  const found = new Map<string, { kind: RowKind; id: number; err: unknown }>();
  const columns = new Set<string>();
  store.changes
    .on('rowUnreadable', (kind, id, err) => found.set(`${kind} ${id}`, { kind, id, err }))
    .on('valueUnreadable', (column) => {
      if (!columns.has(column)) log.error({ column }, 'A stored value cannot be read, so a default is used');
      columns.add(column);
    });

  return () => {
    for (const [key, { kind, id, err }] of found) {
      store.transaction(() => SET_ASIDE[kind](store, id));
      found.delete(key);
      log.error({ err, [`${kind}Id`]: id }, `A ${kind} cannot be read, and is set aside`);
    }
  };
}
