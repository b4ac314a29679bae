// Once a match is under way, nothing that one of its players could do ends it for free. Where it is known whose doing
// it was, they resign. Where it is not, the match waits.

import { callOff } from '../../match/rules/ending.ts';
import type { Match, Player } from '../../match/rules/match.ts';
import { isBetweenStrangers, isSolo, isUnderWay, playerOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { resign } from '../play/orders/orders.ts';

/** What becomes of a match whose boards have stayed out of reach. `cutOff` are those whose own side is the cause. */
export function fateOf(match: Match, cutOff: readonly Player[]): Player | 'callOff' | 'wait' {
  if (!isUnderWay(match)) return 'callOff';
  const [only, another] = cutOff;
  if (only && !another && (isBetweenStrangers(match) || isSolo(match))) return only;
  return isBetweenStrangers(match) ? 'callOff' : 'wait';
}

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
  return store.transaction(() => {
    const match = store.matches.get(matchId);
    const userId = forfeiterOf(match, serverId, managerId)?.userId;
    if (userId) {
      const resigned = resign(store, matchId, userId);
      return isRefusal(resigned) ? refuse('refusal.ownMatch') : resigned;
    }
    if (!match.endedAt) callOff(store, match, 'moderator');
    return match;
  });
}
