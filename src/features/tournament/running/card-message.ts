import type { Store } from '../../../match/store.ts';
import type { LiveMessage, MessageChange } from '../../../messages/live-message.ts';
import { tournamentTable } from '../store/tournaments.ts';

/** The message that shows a tournament's entries, and then its present round. */
export function cardOf(store: Store, tournamentId: number): LiveMessage | undefined {
  return store.messages.of('tournament', tournamentId)[0];
}

/** Leaves the card's post to the round that has ended, and has a new card posted. */
export function leaveRoundBehind(store: Store, tournamentId: number, round: number): void {
  const card = cardOf(store, tournamentId);
  if (!card) return;
  store.messages.handOver(card.id, 'tournamentRound', tournamentId);
  // Its round has been seen, so it is edited where it is, however far up the channel.
  store.messages.markShown({ ...card, revision: card.shownRevision }, round);
  tournamentTable(store).saveRoundMessage(card.id, round);
  store.messages.add('tournament', tournamentId, card);
}

export function showOnCard(store: Store, tournamentId: number, change: MessageChange): void {
  store.messages.revise('tournament', tournamentId, change);
}

/** The card links to the board of each match that is being played. */
export function reviseLinksTo(store: Store, { kind, subjectId, userId }: LiveMessage): void {
  const pairing = kind === 'match' && !userId && tournamentTable(store).pairingOfMatch(subjectId);
  if (pairing && !pairing.result) showOnCard(store, pairing.tournamentId, 'words');
}

/** Keeps the card from being sent to its channel for a while. A blocked one has its own time to wait. */
export function restCard(store: Store, tournamentId: number, rest: number): void {
  const card = cardOf(store, tournamentId);
  if (card && !card.blockedBy) store.messages.postpone(card.id, Date.now() + rest);
}
