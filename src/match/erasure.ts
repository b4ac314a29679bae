import { DAY } from '../durations.ts';
import type { Shards } from '../store/sql.ts';
import type { Store } from '../store/store.ts';
import { leave } from './lobby.ts';
import { resign } from './orders.ts';
import { callOffOpen } from './result.ts';

const KEPT_AFTER_REMOVAL = 30 * DAY;

/** Erases a person from every server. They leave their open matches first, so that nobody waits for them. */
export function forgetPerson(store: Store, userId: string): void {
  store.transaction(() => {
    for (const { id, state } of store.matches.openFor(userId)) {
      (state === 'gathering' ? leave : resign)(store, id, userId);
      store.boards.revise(id, 'picture');
    }
    store.matches.forget(userId);
    store.ratings.forget(userId);
    store.puzzleAttempts.forget(userId);
  });
  store.scrub();
}

/** Closes the matches of a server that removed the bot, and starts the count to its erasure. */
export function leaveServer(store: Store, serverId: string): void {
  store.transaction(() => {
    const matchIds = store.matches.openIdsIn(serverId);
    callOffOpen(store, matchIds, 'unreachable');
    for (const id of matchIds) store.boards.setPaused(id, true);
    store.servers.setRemovedAt(serverId, Date.now());
  });
}

/** Catches up with the servers that removed the bot, or took it back, while it was down. */
export function reconcileServers(
  store: Store,
  shards: Shards,
  isMember: (serverId: string) => boolean,
): void {
  for (const { id, removedAt } of store.servers.onShards(shards)) {
    if (removedAt === null && !isMember(id)) leaveServer(store, id);
    if (removedAt !== null && isMember(id)) store.servers.setRemovedAt(id, null);
  }
}

/** Erases a little more of the servers whose time is up. */
export function purgeServers(store: Store, shards: Shards): void {
  store.servers.purgeRemovedBefore(Date.now() - KEPT_AFTER_REMOVAL, shards);
}
