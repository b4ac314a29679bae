// Delivery only records what became of a board. Its subject decides what follows, such as starting a clock.

import type { Store } from '../../match/store.ts';
import type { Blocker, LiveMessage } from '../../messages/live-message.ts';
import type { CardOptions, Snapshot } from './snapshot.ts';

function record(store: Store, { kind, subjectId }: LiveMessage, write: () => void): void {
  store.unsyncedTransaction(() => {
    write();
    BOARD_KINDS[kind].follow?.(store, subjectId);
  });
}

export function recordShown(
  store: Store,
  { board, stage }: Snapshot,
  { picture }: CardOptions,
  messageId = board.messageId,
): void {
  record(store, board, () => store.messages.markShown({ ...board, messageId }, stage, picture === 'none'));
}

/** Makes a new message the board, and leaves the one before it to be deleted. */
export function recordPosted(
  store: Store,
  board: LiveMessage,
  messageId: string,
  pingedTurn = board.pingedTurn,
): void {
  store.transaction(() => {
    // While the post was on its way, the board may have been removed, moved or posted again.
    const now = store.messages.find(board.id);
    const isStillWanted = now?.channelId === board.channelId;
    const stale = isStillWanted ? now.messageId !== messageId && now : { ...board, messageId };
    if (stale && !board.userId && !board.token) store.staleMessages.add(stale);
    if (isStillWanted) store.messages.markPosted(board.id, messageId, pingedTurn);
  });
}

export function recordMoved(
  store: Store,
  board: LiveMessage,
  channelId: string,
  parentChannelId: string | null,
): void {
  record(store, board, () => store.messages.moveTo(board.id, channelId, parentChannelId));
}

export function recordBlocked(store: Store, board: LiveMessage, blocker: Blocker, retryAt = 0): void {
  record(store, board, () => store.messages.block(board.id, blocker, retryAt));
}

export function recordLost(store: Store, board: LiveMessage): void {
  record(store, board, () => store.messages.markLost(board.id));
}
