// Discord tells who has left a server, or has a new name there, only to a bot with a privileged intent. So we ask.

import { LRUCache } from 'lru-cache';
import { isLasting, means } from '../../discord/api/api-errors.ts';
import type { Services } from '../../discord/services.ts';
import { perBot } from '../../discord/services.ts';
import { HOUR } from '../../lib/durations.ts';
import { noteDeparture, noteMember } from './members.ts';
import { isErased } from './rules/ladder.ts';

const checkedLately = perBot(() => new LRUCache<string, true>({ max: 20_000, ttl: HOUR }));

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
