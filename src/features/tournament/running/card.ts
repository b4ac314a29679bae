import type { Store } from '../../../match/store.ts';
import type { LiveMessage, MessageChange } from '../../../messages/live-message.ts';

/** The one message that follows a tournament from its first entry to its end. */
export function cardOf(store: Store, tournamentId: number): LiveMessage | undefined {
  return store.messages.of('tournament', tournamentId)[0];
}

export function showOnCard(store: Store, tournamentId: number, change: MessageChange): void {
  store.messages.revise('tournament', tournamentId, change);
}

/** Keeps the card from being sent to its channel for a while. A blocked one has its own time to wait. */
export function restCard(store: Store, tournamentId: number, rest: number): void {
  const card = cardOf(store, tournamentId);
  if (card && !card.blockedBy) store.messages.postpone(card.id, Date.now() + rest);
}
