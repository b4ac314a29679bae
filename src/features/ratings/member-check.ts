import type { Client } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { isLasting, means } from '../../discord/delivery/api-errors.ts';
import type { ChannelRoutes } from '../../discord/delivery/channel-routes.ts';
import { HOUR } from '../../lib/durations.ts';
import type { Log } from '../../log.ts';
import type { Store } from '../../match/store.ts';
import { noteDeparture, noteMember } from './members.ts';
import { isErased } from './store/ladder.ts';

/**
 * Asks Discord whether people are still in a server, and under what name. It tells of neither by itself, except
 * to a bot with a privileged intent.
 */
export class MemberCheck {
  private readonly checked = new LRUCache<string, true>({ max: 20_000, ttl: HOUR });

  constructor(
    private readonly store: Store,
    private readonly client: Client,
    private readonly routes: ChannelRoutes,
    private readonly log: Log,
  ) {}

  /** Skips whoever was asked about in the last hour, and never fails. */
  async checkNowAndThen(serverId: string, people: readonly { userId: string }[]): Promise<void> {
    const due = people.filter(({ userId }) => !this.checked.has(`${serverId} ${userId}`));
    for (const { userId } of due) this.checked.set(`${serverId} ${userId}`, true);
    try {
      for (const { userId } of due) await this.check(serverId, userId);
    } catch (err) {
      this.log.warn({ err }, 'The members on a leaderboard could not be checked');
    }
  }

  /** Throws only what is worth another try. */
  async check(serverId: string, userId: string): Promise<void> {
    if (isErased(userId)) return;
    await this.routes.slot('spare');
    try {
      const member = await this.client.guilds.cache
        .get(serverId)
        ?.members.fetch({ user: userId, force: true });
      if (member) noteMember(this.store, serverId, { id: userId, name: member.displayName });
    } catch (error) {
      if (means(error, 'memberGone')) noteDeparture(this.store, serverId, userId);
      else if (!isLasting(error)) throw error;
    }
  }
}
