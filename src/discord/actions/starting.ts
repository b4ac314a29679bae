import { ChannelType, channelMention } from 'discord.js';
import * as lobby from '../../match/lobby.ts';
import {
  levelEarned,
  type MatchRequest,
  openMatch,
  openRematch,
  pendingRematch,
  type Venue,
} from '../../match/opening.ts';
import { playerOf } from '../../match/players.ts';
import { isRefusal, type Refusal, refuse } from '../../match/refusal.ts';
import type { Match } from '../../store/records.ts';
import { FOR_MAKING_THREADS, permissionNames } from '../permissions.ts';
import type { Visit } from '../visit.ts';
import { checkBoardAllowed, missingHere } from './guards.ts';

export function play(visit: Visit, request: MatchRequest) {
  return open(visit, (venue) => openMatch(visit.store, venue, request));
}

/** Offers a rematch; or accepts it, if one of the others offered first. */
export async function rematch(visit: Visit, last: Match) {
  const { store, services, person, say } = visit;
  const offered = pendingRematch(store, last);
  if (!offered) return open(visit, (venue) => openRematch(store, venue, last, person));
  if (playerOf(offered, person.id)?.kind !== 'invited') {
    return refuse(playerOf(last, person.id) ? 'refusal.rematchOpen' : 'refusal.notPlaying');
  }
  const joined = lobby.join(store, offered.id, person);
  if (isRefusal(joined)) return joined;
  void services.bots.wake(joined.id);
  services.publisher.publish(joined.id);
  return visit.note({ lines: [say('gathering.rematchAccepted')] });
}

export function nextLevel(visit: Visit, last: Match) {
  return rematch(visit, { ...last, level: levelEarned(last) ?? last.level });
}

async function open(visit: Visit, create: (venue: Venue) => Match | Refusal) {
  const venue = venueOf(visit);
  const match = isRefusal(venue) ? venue : create(venue);
  if (isRefusal(match)) return match;
  void visit.services.bots.wake(match.id);
  await visit.services.publisher.answerWithBoard(visit.interaction, match.id);
}

function venueOf(visit: Visit): Venue | Refusal {
  const { guild, channel, channelId, guildLocale, appPermissions } = visit.interaction;
  // A list whose channels have all been deleted would otherwise allow none.
  const allowed = visit.store.servers
    .get(guild.id)
    .allowedChannels.filter((id) => guild.channels.cache.has(id));
  const place = (channel?.isThread() && channel.parentId) || channelId;
  if (allowed.length > 0 && !allowed.includes(place)) {
    return refuse('refusal.wrongChannel', { channels: allowed.map(channelMention) });
  }
  const missing = missingHere(visit);
  if (missing.length > 0)
    return refuse('refusal.missingPermissions', { permissions: permissionNames(missing) });
  const allowsThreads = channel?.type === ChannelType.GuildText && appPermissions.has(FOR_MAKING_THREADS);
  return { serverId: guild.id, locale: guildLocale, channelId, allowsThreads };
}

function onLobby(change: (visit: Visit, matchId: number) => Match | Refusal) {
  return async (visit: Visit, match: Match) => {
    const changed = checkBoardAllowed(visit, match) ?? change(visit, match.id);
    if (isRefusal(changed)) return changed;
    void visit.services.bots.wake(match.id);
    if (visit.publicTap) await visit.services.publisher.answerTap(visit.publicTap, match.id);
  };
}

export const join = onLobby(({ store, person }, matchId) => lobby.join(store, matchId, person));
export const leave = onLobby(({ store, person }, matchId) => lobby.leave(store, matchId, person.id));
export const start = onLobby(({ store, person }, matchId) => lobby.startEarly(store, matchId, person.id));
