import { type Guild, Routes, roleMention } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { means } from '../../discord/api/api-errors.ts';
import { perBot, type Services } from '../../discord/services.ts';
import { DAY, MINUTE } from '../../lib/durations.ts';
import { thenRest } from '../../match/jobs/jobs.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { checkMember } from '../ratings/index.ts';
import { championRoleTable, type RoleChange } from './champion-roles.ts';
import type { Season } from './rules.ts';
import { closeSeason, podiumsOf } from './seasons.ts';
import { seasonTable } from './store.ts';

/** Servers where something has just failed. */
const resting = perBot(() => new LRUCache<string, true>({ max: 20_000, ttl: MINUTE }));

/** When each server last refused a role for want of two-factor authentication. Only a try tells that it is cured. */
const twoFactorRefusals = new WeakMap<Guild, number>();

/** Closes the seasons that have ended, however long ago, and moves their champions' role. */
export async function endSeasons(services: Services): Promise<void> {
  const { store, shards } = services;
  for (const season of seasonTable(store).due(shards, Date.now())) {
    await tryIn(services, season.ladderId, () => endSeason(services, season));
    if (services.signal.aborted) return;
  }
  for (const change of championRoleTable(store).owed(shards))
    await tryIn(services, change.serverId, () => changeRole(services, change));
}

/** For someone who is being erased. Each is tried once, since another try would mean keeping their id. */
export function takeRolesFrom({ store, client, routes, log }: Services, userId: string): void {
  for (const { serverId, roleId } of championRoleTable(store).heldBy(userId))
    routes
      .slot()
      .then(() => client.rest.delete(Routes.guildMemberRole(serverId, userId, roleId)))
      .catch((err) => log.debug({ err }, 'A champion’s role was not taken back'));
}

/** One server's trouble holds up no other. What failed is still owed in the database. */
async function tryIn(services: Services, serverId: string, work: () => Promise<void>): Promise<void> {
  if (resting(services).has(serverId) || services.client.guilds.cache.get(serverId)?.available === false)
    return;
  try {
    await work();
  } catch (err) {
    resting(services).set(serverId, true);
    services.log.warn({ err }, 'The end of a season could not be dealt with');
  }
}

async function endSeason(services: Services, season: Season): Promise<void> {
  const { store, client } = services;
  // The world's seasons have nobody to tell, and nor have those of a server that removed the bot.
  if (!client.guilds.cache.has(season.ladderId)) return thenRest(() => seasonTable(store).close(season.id));
  const { channelId, roleId } = seasonTable(store).settingsOf(season.ladderId);
  if (channelId || roleId) await dropLeavers(services, season);
  // Every server's season ends at the same moment.
  await thenRest(() => closeSeason(store, season));
}

/** Whoever has left makes room on a podium for someone else, who must be checked too. */
async function dropLeavers(services: Services, season: Season, checked = new Set<string>()): Promise<void> {
  const next = podiumsOf(services.store, season)
    .flatMap(({ podium }) => podium)
    .find(({ userId }) => !checked.has(userId));
  if (!next) return;
  await checkMember(services, season.ladderId, next.userId);
  return dropLeavers(services, season, checked.add(next.userId));
}

/** Without the permission it waits, and costs no request, until a manager grants that. */
async function changeRole({ store, client, routes }: Services, change: RoleChange): Promise<void> {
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
