import { LRUCache } from 'lru-cache';
import { perBot, type Services } from '../../discord/services.ts';
import { RECENT } from '../../lib/at-most.ts';
import { MINUTE } from '../../lib/durations.ts';
import { thenRest } from '../../match/jobs/jobs.ts';
import { checkMember } from '../ratings/index.ts';
import { championRoleTable, changeRole } from './champion-roles.ts';
import type { Season } from './rules.ts';
import { closeSeason, podiumsOf } from './seasons.ts';
import { seasonTable } from './store.ts';

/** Servers where something has just failed. */
const resting = perBot(() => new LRUCache<string, true>({ ...RECENT, ttl: MINUTE }));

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
  if (!client.guilds.cache.has(season.ladderId))
    return thenRest(() => store.transaction(() => seasonTable(store).close(season.id)));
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
