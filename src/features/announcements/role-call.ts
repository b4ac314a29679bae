import { replyWith } from '../../discord/api/answers.ts';
import { isLasting } from '../../discord/api/api-errors.ts';
import { speakOn } from '../../discord/cards/language.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import { whyRoleIsSilent } from '../../discord/channels/permissions.ts';
import type { ServerContext } from '../../discord/context.ts';
import { publicBoardOf } from '../../discord/handlers/guards.ts';
import { MINUTE } from '../../lib/durations.ts';
import type { Match } from '../../match/rules/match.ts';
import { playerOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage, Place } from '../../messages/live-message.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { roleCallCard } from './cards.ts';
import { announcementTable } from './store.ts';

/** For the whole server, so that nobody who has taken the role comes to regret it. */
export const BETWEEN_CALLS = 30 * MINUTE;

/** In a private thread, a ping would bring the role's members in. */
export function roleToPing(store: Store, { serverId, inPrivateThread }: Place): string | null {
  if (inPrivateThread || !store.servers.get(serverId).pings) return null;
  return announcementTable(store).of(serverId).lobbyRoleId;
}

/** The role that a lobby may ping from this board. */
export function roleToCall(store: Store, match: Match, board: LiveMessage): string | null {
  const hasRoom = match.state === 'gathering' && match.players.some(({ kind }) => kind === 'empty');
  return hasRoom ? roleToPing(store, board) : null;
}

function checkMayCall(match: Match, userId: string): Refusal | undefined {
  if (match.state !== 'gathering') return refuse(match.endedAt ? 'refusal.over' : 'refusal.alreadyStarted');
  return playerOf(match, userId)?.kind === 'person' ? undefined : refuse('call.joinFirst');
}

/** Uses up a server's call, unless it is too soon for another. */
function takeCall(store: Store, serverId: string): Refusal | undefined {
  return store.transaction(() => {
    const nextAt = announcementTable(store).of(serverId).roleCalledAt + BETWEEN_CALLS;
    if (nextAt > Date.now()) return refuse('call.tooSoon', { when: relativeTime(nextAt) });
    announcementTable(store).update(serverId, { roleCalledAt: Date.now() });
  });
}

/** Pings the server's role for lobbies. That takes a new message, since an edit notifies nobody. */
export async function callRole(context: ServerContext, match: Match) {
  const { store, interaction, person } = context;
  const { guild, appPermissions } = interaction;
  const board = publicBoardOf(context, match);
  const roleId = board && roleToCall(store, match, board);
  const refusal = checkMayCall(match, person.id);
  if (refusal || !roleId) return refusal ?? refuse('call.noRole');
  const fault = whyRoleIsSilent(guild, roleId, appPermissions);
  if (fault) return { refusal: fault };

  const { roleCalledAt } = announcementTable(store).of(guild.id);
  const tooSoon = takeCall(store, guild.id);
  if (tooSoon) return tooSoon;
  const say = speakOn(board, store.servers.get(guild.id));
  await replyWith(interaction, roleCallCard(match, board, roleId, say), false).catch((error) => {
    // After any other failure the ping may have landed.
    if (isLasting(error)) announcementTable(store).update(guild.id, { roleCalledAt });
    throw error;
  });
}
