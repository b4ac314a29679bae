// Delivery only records what became of a live message. Its subject decides what follows, such as starting a clock.

import { applyDeliveryResult } from '../../match/follow-delivery.ts';
import type { Store } from '../../match/store.ts';
import type { Blocker, LiveMessage } from '../../messages/live-message.ts';
import type { CardOptions, Snapshot } from './snapshot.ts';

function record(store: Store, message: LiveMessage, write: () => void): void {
  store.unsyncedTransaction(() => {
    write();
    applyDeliveryResult(store, message);
  });
}

export function recordShown(
  store: Store,
  { message, turn }: Snapshot,
  { picture }: CardOptions,
  messageId = message.messageId,
): void {
  record(store, message, () => store.messages.markShown({ ...message, messageId }, turn, picture === 'none'));
}

/** Gives a live message its new post, and leaves the one before it to be deleted. */
export function recordPosted(
  store: Store,
  message: LiveMessage,
  messageId: string,
  pingedTurn = message.pingedTurn,
): void {
  store.transaction(() => {
    // While the post was on its way, the message may have been removed, moved or posted again.
    const now = store.messages.find(message.id);
    const isStillWanted = now?.channelId === message.channelId;
    const stale = isStillWanted ? now.messageId !== messageId && now : { ...message, messageId };
    if (stale && !message.userId && !message.token) store.staleMessages.add(stale);
    if (!isStillWanted) return;
    store.messages.markPosted(message.id, messageId, pingedTurn);
    for (const feature of store.features) feature.onPosted?.(store, now);
  });
}

export function recordMoved(
  store: Store,
  message: LiveMessage,
  channelId: string,
  parentChannelId: string | null,
): void {
  record(store, message, () => store.messages.moveTo(message.id, channelId, parentChannelId));
}

export function recordBlocked(store: Store, message: LiveMessage, blocker: Blocker, retryAt = 0): void {
  record(store, message, () => store.messages.block(message.id, blocker, retryAt));
}

export function recordLost(store: Store, message: LiveMessage): void {
  record(store, message, () => store.messages.markLost(message.id));
}
