import { type Guild, Routes, roleMention } from 'discord.js';
import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import { tableOf } from '../../db/table.ts';
import { means } from '../../discord/api/api-errors.ts';
import type { Services } from '../../discord/services.ts';
import { DAY } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import type { Phrase } from '../../text/phrase.ts';
import { phrase } from '../../text/phrase.ts';

interface ChampionRole {
  readonly serverId: string;
  readonly userId: string;
  readonly roleId: string;
  /** What Discord has yet to be told. */
  readonly owed: 'give' | 'take' | null;
}

/** Who holds a champion's role. */
export const championRoleTable = ({ sql }: Store) => ({
  ...tableOf<ChampionRole>(sql, 'championRoles'),

  /** The role is to go to these people, and be taken from whoever else was given one. Needs a transaction. */
  handOver(serverId: string, roleId: string | null, userIds: readonly string[]): void {
    sql.update('championRoles', { owed: 'take' }, { serverId });
    if (roleId) for (const userId of userIds) this.save({ serverId, userId, roleId, owed: 'give' });
  },

  owed(shards: Shards): ChampionRole[] {
    return sql.all(
      `SELECT * FROM championRoles WHERE owed IS NOT NULL AND ${ON_SHARDS}`,
      shardValues(shards),
    );
  },

  markDone(change: ChampionRole): void {
    if (change.owed === 'take') this.remove(change);
    else sql.update('championRoles', { owed: null }, change);
  },
});

/** When each server last refused a role for want of two-factor authentication. Only a try tells that it is cured. */
const twoFactorRefusals = new WeakMap<Guild, number>();

/** For someone who is being erased. Each is tried once, since another try would mean keeping their id. */
export function takeRolesFrom({ store, client, routes, log }: Services, userId: string): void {
  // Whatever is owed: a role that is on its way may have arrived.
  for (const { serverId, roleId } of championRoleTable(store).all({ userId }))
    routes
      .slot()
      .then(() => client.rest.delete(Routes.guildMemberRole(serverId, userId, roleId)))
      .catch((err) => log.debug({ err }, 'A champion’s role was not taken back'));
}

/** Without the permission it waits, and costs no request, until a manager grants that. */
export async function changeRole({ store, client, routes }: Services, change: ChampionRole): Promise<void> {
  const { serverId, userId, roleId, owed } = change;
  const guild = client.guilds.cache.get(serverId);
  if (guild && !guild.roles.cache.has(roleId)) return championRoleTable(store).remove(change);
  if (!guild || whyRoleIsBlocked(guild, roleId)) return;
  await routes.slot('spare');
  try {
    await client.rest[owed === 'give' ? 'put' : 'delete'](Routes.guildMemberRole(serverId, userId, roleId));
    championRoleTable(store).markDone(change);
  } catch (error) {
    if (means(error, 'twoFactorNeeded')) return void twoFactorRefusals.set(guild, Date.now());
    if (!means(error, 'memberGone', 'roleGone')) throw error;
    championRoleTable(store).remove(change);
  }
}

/** Why the bot could not give a role or take it away, if it could not. */
export function whyRoleIsBlocked(guild: Guild, roleId: string): Phrase | undefined {
  const role = guild.roles.cache.get(roleId);
  const { me } = guild.members;
  if (!role) return phrase('seasons.roleGone');
  if (!me?.permissions.has('ManageRoles')) return phrase('seasons.needsManageRoles');
  if (me.roles.highest.comparePositionTo(role) <= 0)
    return phrase('seasons.roleAbove', { role: roleMention(roleId) });
  if (Date.now() - (twoFactorRefusals.get(guild) ?? 0) < DAY) return phrase('seasons.needsTwoFactor');
  return undefined;
}
