import { boardOf } from './boards.ts';
import type { Match } from './rules/match.ts';
import { duePeople, isSolo, userIdsOf } from './rules/players.ts';
import type { Store } from './store.ts';
import { submit } from './submit.ts';

/** Whether we were too busy to take this person's last order. It says so once for each time. */
export type WasTurnedAway = (userId: string) => boolean;

/** Does what a match's deadline calls for, unless an order got there first. */
export function expire(store: Store, matchId: number, wasTurnedAway: WasTurnedAway = () => false): void {
  submit(store, matchId, (match) => {
    if (match.deadline === null || match.deadline > Date.now()) return undefined;
    if (match.deadlineKind === 'pause') return { kind: 'deadline', cutOff: cutOffSeats(store, match) };
    return lacksOrderOf(match, wasTurnedAway) ? { kind: 'extend' } : { kind: 'deadline', cutOff: [] };
  });
}

export function extendClockIfTurnedAway(store: Store, matchId: number, wasTurnedAway: WasTurnedAway): void {
  submit(store, matchId, (match) => (lacksOrderOf(match, wasTurnedAway) ? { kind: 'extend' } : undefined));
}

/** Asks about everyone, so that one extension serves them all. */
function lacksOrderOf(match: Match, wasTurnedAway: WasTurnedAway): boolean {
  return userIdsOf(duePeople(match)).filter(wasTurnedAway).length > 0;
}

/** Those whose board is out of reach through something done in their server or conversation, and not through Discord. */
export function cutOffSeats(store: Store, match: Match): number[] {
  return match.players.flatMap((player) => {
    const { lost, blockedBy } = boardOf(store, player) ?? {};
    // Without the bot a lone player has nowhere to play on, and keeps nobody waiting.
    const isExcused = isSolo(match) && store.servers.hasRemovedBot(player.serverId);
    return (lost || blockedBy === 'forbidden' || blockedBy === 'refused') && !isExcused ? player.seat : [];
  });
}
