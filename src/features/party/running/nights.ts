// Game nights: parties that are planned ahead. All need a transaction.

import { SECOND } from '../../../lib/durations.ts';
import type { Store } from '../../../match/store.ts';
import type { LiveMessage, Place } from '../../../messages/live-message.ts';
import { LATEST_START, nextWeekly, REMINDER_LEAD, reminderDueAt } from '../../schedule/index.ts';
import { type Party, type PartyTerms, partyTable } from '../store/parties.ts';
import { openRound, runningIn } from './rounds.ts';

export const NIGHTS_PER_SERVER = 10;

const LOOKS_AGAIN_AFTER = 5 * SECOND;

/** The message that announces a game night. */
export function cardOf(store: Store, { id }: Party): LiveMessage | undefined {
  return store.messages.of('party', id)[0];
}

export function planNight(store: Store, terms: PartyTerms, startsAt: number): Party {
  const party = partyTable(store).add({ ...terms, startsAt });
  partyTable(store).update(party.id, { dueAt: reminderDueAt(startsAt, Date.now()) });
  return party;
}

/** A weekly one is not held again. */
export function cancelNight(store: Store, { id }: Party): void {
  partyTable(store).update(id, { state: 'cancelled', dueAt: null });
  partyTable(store).clearLine(id);
  for (const kind of ['party', 'partyReminder']) store.messages.revise(kind, id, 'words');
}

/** Reminds, or starts. */
export function keepSchedule(store: Store, party: Party, isAllowed: (place: Place) => boolean): void {
  const { startsAt, dueAt } = party;
  const card = cardOf(store, party);
  const now = Date.now();
  const other = card && runningIn(store, card);
  if (!card || card.lost || !isAllowed(card) || startsAt === null) cancelNight(store, party);
  else if (now < startsAt) remind(store, party, card, startsAt);
  else if (now > Math.max(startsAt, dueAt ?? 0) + LATEST_START)
    remind(store, party, card, now + REMINDER_LEAD);
  else if (other) waitFor(store, party, other);
  else start(store, party, card);
}

/** The round that is being played in its channel becomes that party's last. */
function waitFor(store: Store, { id }: Party, other: Party): void {
  partyTable(store).update(other.id, { rounds: other.round });
  partyTable(store).update(id, { dueAt: Date.now() + LOOKS_AGAIN_AFTER });
}

function start(store: Store, party: Party, card: LiveMessage): void {
  // They asked for the reminder, and may not be here. A seat takes a tap, which brings its close-up.
  partyTable(store).clearLine(party.id);
  const next = party.weekly && planNight(store, party, nextWeekly(party.weekly, Date.now()));
  if (next) store.messages.handOver(card.id, 'party', next.id);
  else store.messages.reviseOne(card.id, 'words');
  openRound(store, party, card);
}

/** A start that was missed by long is put off, and that takes a reminder of its own. */
function remind(store: Store, party: Party, card: LiveMessage, startsAt: number): void {
  const { id } = party;
  partyTable(store).update(id, { startsAt, dueAt: startsAt });
  if (startsAt !== party.startsAt) store.messages.reviseOne(card.id, 'words');
  store.messages.add('partyReminder', id, card);
}
