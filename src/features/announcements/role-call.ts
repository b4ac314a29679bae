import { MINUTE } from '../../lib/durations.ts';
import type { Match } from '../../match/rules/match.ts';
import { playerOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { announcementTable } from './store.ts';

/** For the whole server, so that nobody who has taken the role comes to regret it. */
export const BETWEEN_CALLS = 30 * MINUTE;

/** The role that a lobby may ping from this board. In a private thread, a ping would bring its members in. */
export function roleToCall(store: Store, match: Match, board: LiveMessage): string | undefined {
  const hasRoom = match.state === 'gathering' && match.players.some(({ kind }) => kind === 'empty');
  if (!hasRoom || board.inPrivateThread || !store.servers.get(board.serverId).pings) return undefined;
  return announcementTable(store).of(board.serverId).lobbyRoleId ?? undefined;
}

export function checkMayCall(match: Match, userId: string): Refusal | undefined {
  if (match.state !== 'gathering') return refuse(match.endedAt ? 'refusal.over' : 'refusal.alreadyStarted');
  return playerOf(match, userId)?.kind === 'person' ? undefined : refuse('call.joinFirst');
}

/** Uses up a server's call; or, if it is too soon, gives the time from which there is another. */
export function takeCall(store: Store, serverId: string): { tooSoonUntil: number } | undefined {
  return store.transaction(() => {
    const tooSoonUntil = announcementTable(store).of(serverId).roleCalledAt + BETWEEN_CALLS;
    if (tooSoonUntil > Date.now()) return { tooSoonUntil };
    announcementTable(store).update(serverId, { roleCalledAt: Date.now() });
    return undefined;
  });
}
