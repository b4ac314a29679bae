import { type Client, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Shards } from '../../db/shards.ts';
import { means } from '../../discord/delivery/api-errors.ts';
import type { ChannelRoutes } from '../../discord/delivery/channel-routes.ts';
import { MINUTE } from '../../lib/durations.ts';
import type { Log } from '../../log.ts';
import type { Store } from '../../match/store.ts';
import type { MemberCheck } from '../ratings/member-check.ts';
import { whyRoleIsBlocked } from './champion-role.ts';
import type { RoleChange } from './champion-roles.ts';
import { closeSeason, podiumsOf } from './seasons.ts';
import type { Season } from './store.ts';

/** Closes the seasons that have ended, however long ago, and moves their champions' role. */
export class SeasonEnds {
  /** Servers where something has just failed. */
  private readonly resting = new LRUCache<string, true>({ max: 20_000, ttl: MINUTE });

  constructor(
    private readonly store: Store,
    private readonly client: Client,
    private readonly routes: ChannelRoutes,
    private readonly memberCheck: MemberCheck,
    private readonly log: Log,
  ) {}

  async catchUp(shards: Shards): Promise<void> {
    for (const season of this.store.seasons.due(shards, Date.now()))
      await this.tryIn(season.ladderId, () => this.close(season));
    for (const change of this.store.championRoles.owed(shards))
      await this.tryIn(change.serverId, () => this.changeRole(change));
  }

  /** For someone who has been erased. Each is tried once, since another try would mean keeping their id. */
  async takeRolesFrom(userId: string, roles: readonly { serverId: string; roleId: string }[]): Promise<void> {
    for (const { serverId, roleId } of roles) {
      await this.routes.slot();
      await this.client.rest
        .delete(Routes.guildMemberRole(serverId, userId, roleId))
        .catch((err) => this.log.debug({ err }, 'A champion’s role was not taken back'));
    }
  }

  /** One server's trouble holds up no other. What failed is still owed in the database. */
  private async tryIn(serverId: string, work: () => Promise<void>): Promise<void> {
    if (this.resting.has(serverId) || this.client.guilds.cache.get(serverId)?.available === false) return;
    try {
      await work();
    } catch (err) {
      this.resting.set(serverId, true);
      this.log.warn({ err }, 'The end of a season could not be dealt with');
    }
  }

  private async close(season: Season): Promise<void> {
    const { store } = this;
    // The world's seasons have nobody to tell, and nor have those of a server that removed the bot.
    if (!this.client.guilds.cache.has(season.ladderId)) return void store.seasons.close(season.id);
    const { channelId, roleId } = store.seasons.settingsOf(season.ladderId);
    if (channelId || roleId) await this.dropLeavers(season);
    closeSeason(store, season);
  }

  /** Whoever has left makes room on a podium for someone else, who must be checked too. */
  private async dropLeavers(season: Season, checked = new Set<string>()): Promise<void> {
    const next = podiumsOf(this.store, season)
      .flatMap(({ podium }) => podium)
      .find(({ userId }) => !checked.has(userId));
    if (!next) return;
    await this.memberCheck.check(season.ladderId, next.userId);
    return this.dropLeavers(season, checked.add(next.userId));
  }

  /** Without the permission it waits, and costs no request, until a manager grants that. */
  private async changeRole(change: RoleChange): Promise<void> {
    const { serverId, userId, roleId, owed } = change;
    const { championRoles } = this.store;
    const guild = this.client.guilds.cache.get(serverId);
    if (guild && !guild.roles.cache.has(roleId)) return championRoles.remove(change);
    if (!guild || whyRoleIsBlocked(guild, roleId)) return;
    await this.routes.slot('spare');
    try {
      await this.client.rest[owed === 'give' ? 'put' : 'delete'](
        Routes.guildMemberRole(serverId, userId, roleId),
      );
      championRoles.markDone(change);
    } catch (error) {
      if (!means(error, 'memberGone', 'roleGone')) throw error;
      championRoles.remove(change);
    }
  }
}
