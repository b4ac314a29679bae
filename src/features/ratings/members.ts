import { LRUCache } from 'lru-cache';
import { isLasting, means } from '../../discord/api/api-errors.ts';
import { perBot, type Services } from '../../discord/services.ts';
import { RECENT } from '../../lib/at-most.ts';
import { HOUR, MINUTE } from '../../lib/durations.ts';
import type { Person } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import { isErased } from './rules/ladder.ts';
import { exclusionTable } from './store/exclusions.ts';
import { ratingTable } from './store/ratings.ts';

/** Only for what another process has changed: this one's own changes drop the entry at once. */
const TRUSTED_FOR = 10 * MINUTE;

/** By person: the server and the name for which the leaderboards are known to be right. It spares a tap its SQL. */
const lastSeen = perBot((_: Store) => new LRUCache<string, string>({ ...RECENT, ttl: TRUSTED_FOR }));

/** Someone has been seen in a server: its leaderboards take their present name, and take them back if they had left. */
export function noteMember(store: Store, serverId: string, { id, name }: Person): void {
  const sighting = `${serverId} ${name}`;
  if (lastSeen(store).get(id) === sighting) return;
  // Reading first keeps someone for whom nothing has changed from waiting for the write lock.
  if (
    ratingTable(store)
      .namesOf(serverId, id)
      .some((stored) => stored !== name)
  )
    store.unsyncedTransaction(() => ratingTable(store).rename(serverId, id, name));
  if (exclusionTable(store).reasonFor(serverId, id) === 'left')
    store.unsyncedTransaction(() => exclusionTable(store).set(serverId, id, null));
  lastSeen(store).set(id, sighting);
}

/** Has the database looked at again when a person is next seen. */
export function recheckMember(store: Store, userId: string): void {
  lastSeen(store).delete(userId);
}

/** A manager's exclusion is kept, so that leaving and coming back does not lift it. */
export function noteDeparture(store: Store, serverId: string, userId: string): void {
  recheckMember(store, userId);
  store.unsyncedTransaction(() => {
    const isRated = ratingTable(store).namesOf(serverId, userId).length > 0;
    if (isRated && !exclusionTable(store).reasonFor(serverId, userId))
      exclusionTable(store).set(serverId, userId, 'left');
  });
}

// Discord tells who has left a server, or has a new name there, only to a bot with a privileged intent. So we ask.

const checkedLately = perBot(() => new LRUCache<string, true>({ ...RECENT, ttl: HOUR }));

/** Skips whoever was asked about in the last hour, and never fails. */
export async function checkMembers(
  services: Services,
  serverId: string,
  userIds: readonly string[],
): Promise<void> {
  const checked = checkedLately(services);
  const due = userIds.filter((userId) => !checked.has(`${serverId} ${userId}`));
  for (const userId of due) checked.set(`${serverId} ${userId}`, true);
  try {
    for (const userId of due) await checkMember(services, serverId, userId);
  } catch (err) {
    services.log.warn({ err }, 'The members on a leaderboard could not be checked');
  }
}

/** Throws only what is worth another try. */
export async function checkMember(
  { store, client, routes }: Services,
  serverId: string,
  userId: string,
): Promise<void> {
  if (isErased(userId)) return;
  await routes.slot('spare');
  try {
    const member = await client.guilds.cache.get(serverId)?.members.fetch({ user: userId, force: true });
    if (member) noteMember(store, serverId, { id: userId, name: member.displayName });
  } catch (error) {
    if (means(error, 'memberGone')) noteDeparture(store, serverId, userId);
    else if (!isLasting(error)) throw error;
  }
}
