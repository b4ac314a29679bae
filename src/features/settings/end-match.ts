// Once a match is under way, nothing that one of its players could do ends it for free.

import type { Match, Player } from '../../match/rules/match.ts';
import { findSeat, isBetweenStrangers, isUnderWay, playerOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import { submit } from '../../match/submit.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';

/** Who resigns if a manager ends a match: the manager, if it is their own; between strangers, their server's player. */
export function forfeiterOf(match: Match, serverId: string, managerId = ''): Player | undefined {
  if (!isUnderWay(match)) return undefined;
  const ownSide = match.players.find((player) => player.serverId === serverId);
  return playerOf(match, managerId) ?? (isBetweenStrangers(match) ? ownSide : undefined);
}

/** Ends a match at the wish of a server's manager, unless it is over. */
export function endForServer(
  store: Store,
  matchId: number,
  serverId: string,
  managerId?: string,
): Match | Refusal {
  return submit(store, matchId, (match) => {
    const userId = forfeiterOf(match, serverId, managerId)?.userId;
    if (!userId) return { kind: 'callOff', reason: 'moderator' };
    return isRefusal(findSeat(match, userId)) ? refuse('refusal.ownMatch') : { kind: 'resign', userId };
  });
}
