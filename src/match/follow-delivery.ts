import type { LiveMessage } from '../messages/live-message.ts';
import { boardsPlayedFrom } from './boards.ts';
import { cutOffSeats } from './deadlines.ts';
import type { Store } from './store.ts';
import { submit } from './submit.ts';

/** Tells a live message's subject that it has been shown, moved, blocked or lost. Needs a transaction. */
export function applyDeliveryResult(store: Store, { kind, subjectId }: LiveMessage): void {
  if (kind === 'match') reportBoards(store, subjectId);
  for (const feature of store.features) feature.onDelivery?.[kind]?.(store, subjectId);
}

/** Tells a match how its boards stand. */
export function reportBoards(store: Store, matchId: number): void {
  submit(store, matchId, (match) => {
    if (match.endedAt) return undefined;
    const boards = boardsPlayedFrom(store, match).map(({ shownTurn, blockedBy, lost }) => ({
      shownTurn,
      isBlocked: !!blockedBy,
      isLost: lost,
    }));
    const isOutOfReach = boards.some(({ isBlocked, isLost }) => isBlocked || isLost);
    return { kind: 'boards', boards, cutOff: isOutOfReach ? cutOffSeats(store, match) : [] };
  });
}
