import type { Store } from '../../match/store.ts';

/** Someone has been seen in a server: its leaderboards take their present name, and take them back if they had left. */
export function noteMember(store: Store, serverId: string, { id, name }: { id: string; name: string }): void {
  // Reading first keeps the usual case, in which nothing has changed, from waiting for the write lock.
  if (store.ratings.namesOf(serverId, id).some((stored) => stored !== name))
    store.unsyncedTransaction(() => store.ratings.rename(serverId, id, name));
  if (store.exclusions.reasonFor(serverId, id) === 'left')
    store.unsyncedTransaction(() => store.exclusions.set(serverId, id, null));
}

/** A manager's exclusion is kept, so that leaving and coming back does not lift it. */
export function noteDeparture(store: Store, serverId: string, userId: string): void {
  store.unsyncedTransaction(() => {
    const isRated = store.ratings.namesOf(serverId, userId).length > 0;
    if (isRated && !store.exclusions.reasonFor(serverId, userId))
      store.exclusions.set(serverId, userId, 'left');
  });
}
