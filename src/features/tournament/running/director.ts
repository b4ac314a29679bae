// Runs tournaments. Each step reads what is due from the database and writes it in one transaction, so a restart
// at any moment neither loses a step nor takes one twice.
import { setImmediate } from 'node:timers/promises';
import { isStoreUnavailable } from '../../../db/faults.ts';
import type { Shards } from '../../../db/shards.ts';
import { DAY, MINUTE } from '../../../lib/durations.ts';
import type { Store } from '../../../match/store.ts';
import type { Place } from '../../../messages/live-message.ts';
import type { Tournament } from '../tournament.ts';
import { playBotsDuels } from './bots-duel.ts';
import { cardOf, showOnCard } from './card-message.ts';
import { REMINDER_LEAD } from './create.ts';
import { cancel } from './ending.ts';
import { openMatches, takeResults, unsettledOf } from './matches.ts';
import { canStart, enteredIn, pairNextRound, start } from './rounds.ts';

/** How long a tournament waits for a channel in which its card cannot be shown. */
const LONGEST_PAUSE = 7 * DAY;

const LATEST_START = 5 * MINUTE;

/** As many mentions as fit in one message. */
const PEOPLE_PER_REMINDER = 75;

/** Whether a server's settings allow matches there. */
type IsAllowed = (place: Place) => boolean;

/** Takes each tournament of these shards that is due one step further. */
export async function directTournaments(
  store: Store,
  shards: Shards,
  onError: (error: unknown, tournamentId: number) => void,
  isAllowed?: IsAllowed,
): Promise<void> {
  for (const id of store.tournaments.dueIds(shards, Date.now())) {
    try {
      direct(store, id, isAllowed);
      await playBotsDuels(store, id);
    } catch (error) {
      if (isStoreUnavailable(error)) throw error;
      store.tournaments.setDueAt(id, Date.now() + MINUTE);
      onError(error, id);
    }
    await setImmediate();
  }
}

/** Pairing a round and opening its matches are separate steps, so that taps are answered in between. */
export function direct(store: Store, id: number, isAllowed: IsAllowed = () => true): void {
  store.transaction(() => {
    if (!store.tournaments.summaryOf(id)) return;
    followCard(store, id);
    const tournament = store.tournaments.get(id);
    if (tournament.endedAt) return;
    takeResults(store, tournament);
    if (!isAllowed(tournament.place)) {
      // One that is running may finish, as an open match may.
      store.tournaments.save(Object.assign(tournament, { weekly: null }));
      if (tournament.state === 'open') return cancel(store, tournament, 'wrongChannel');
    }
    if (cardOf(store, id)?.blockedBy) return;
    if (tournament.state === 'open') keepSchedule(store, tournament);
    else if (unsettledOf(tournament).length === 0) pairNextRound(store, tournament);
    else openMatches(store, tournament);
  });
}

/** Cancels a tournament whose card has been given up, or has been blocked for too long. Needs a transaction. */
export function followCard(store: Store, id: number): void {
  const card = cardOf(store, id);
  if (card && !card.lost && Date.now() - (card.blockedAt ?? Date.now()) < LONGEST_PAUSE) return;
  if (store.tournaments.summaryOf(id)?.endedAt === null)
    cancel(store, store.tournaments.get(id), 'unreachable');
}

function keepSchedule(store: Store, tournament: Tournament): void {
  const { startsAt, dueAt } = tournament;
  if (startsAt === null || dueAt === null || dueAt > Date.now()) return;
  if (Date.now() < startsAt) remind(store, tournament);
  else if (!canStart(tournament)) cancel(store, tournament, 'tooFew');
  else if (Date.now() < startsAt + LATEST_START) start(store, tournament);
  else startLater(store, tournament);
}

/** Nobody is still waiting for a start that we missed by long, and everyone would lose by a walkover. */
function startLater(store: Store, tournament: Tournament): void {
  tournament.startsAt = Date.now() + REMINDER_LEAD;
  remind(store, tournament);
  showOnCard(store, tournament.id, 'words');
}

function remind(store: Store, tournament: Tournament): void {
  const { id, place, startsAt } = tournament;
  const waiting = enteredIn(tournament);
  while (waiting.length > 0) {
    const reminder = store.messages.add('tournamentReminder', id, { ...place, wantsThread: false });
    for (const entrant of waiting.splice(0, PEOPLE_PER_REMINDER))
      store.tournaments.saveEntrant(id, { ...entrant, reminderId: reminder.id });
  }
  store.tournaments.save({ ...tournament, dueAt: startsAt });
}
