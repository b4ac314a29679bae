// From a tournament's reminder to its start. Everything here needs a transaction.

import { MINUTE } from '../../../lib/durations.ts';
import type { Store } from '../../../match/store.ts';
import { roleToPing } from '../../announcements/index.ts';
import { LATEST_START, REMINDER_LEAD, reminderDueAt } from '../../schedule/index.ts';
import { canStart, enteredIn, missingFrom, presentIn } from '../rules/entrants.ts';
import type { Entrant, Tournament } from '../rules/tournament.ts';
import { tournamentTable } from '../store/tournaments.ts';
import { showOnCard } from './card-message.ts';
import { cancel, start } from './rounds.ts';

/** How long those who joined a while ago have to answer, once an organiser has tapped Start. */
const TIME_TO_ANSWER = 2 * MINUTE;

/** As many mentions as fit in one message. */
const PEOPLE_PER_REMINDER = 70;

export function keepSchedule(store: Store, tournament: Tournament): void {
  const { announcedStart, startsAt, dueAt } = tournament;
  const now = Date.now();
  const time = announcedStart ?? startsAt;
  if (time === null || dueAt === null || dueAt > now) return;
  const isByHand = startsAt === null || time < startsAt;
  const isMissed = now >= time + LATEST_START;
  const hasEnough = canStart(
    tournament,
    isMissed || announcedStart === null ? enteredIn(tournament) : presentIn(tournament, now),
  );
  if (now < time) remind(store, tournament, enteredIn(tournament), time);
  else if (isByHand && (isMissed || !hasEnough)) waitAgain(store, tournament);
  else if (!hasEnough) cancel(store, tournament, 'tooFew');
  else if (isMissed) startLater(store, tournament);
  else if (!askWhoIsThere(store, tournament)) start(store, tournament);
}

/** Gives those who may have gone a last call, unless they have had it. Returns whether the start must wait. */
export function askWhoIsThere(store: Store, tournament: Tournament): boolean {
  const time = Date.now() + TIME_TO_ANSWER;
  if (tournament.announcedStart !== null && tournament.announcedStart <= time) return false;
  const missing = missingFrom({ ...tournament, announcedStart: null }, Date.now());
  if (missing.length > 0) remind(store, tournament, missing, time);
  // It starts now, whatever time was announced.
  else tournament.announcedStart = null;
  return missing.length > 0;
}

/** A start that only waits for answers comes with the last of them. */
export function startIfAllAreThere(store: Store, tournament: Tournament): void {
  const { announcedStart, startsAt } = tournament;
  const now = Date.now();
  if (announcedStart === null || announcedStart === startsAt || missingFrom(tournament, now).length > 0)
    return;
  tournamentTable(store).save(tournament, { announcedStart: now, dueAt: now });
}

/** An organiser's Start that came to nothing leaves the tournament as it was. */
function waitAgain(store: Store, tournament: Tournament): void {
  const { id, startsAt } = tournament;
  const dueAt = startsAt && reminderDueAt(startsAt, Date.now());
  tournamentTable(store).save(tournament, { announcedStart: null, dueAt });
  showOnCard(store, id, 'words');
  store.messages.revise('tournamentReminder', id, 'words');
}

/** Nobody is still waiting for a start that we missed by long, and everyone would lose by a walkover. */
function startLater(store: Store, tournament: Tournament): void {
  tournament.startsAt = Date.now() + REMINDER_LEAD;
  remind(store, tournament, enteredIn(tournament), tournament.startsAt);
}

function remind(store: Store, tournament: Tournament, people: readonly Entrant[], time: number): void {
  const { id, place } = tournament;
  const hasRoleToCall = roleToPing(store, place) && store.messages.of('tournamentReminder', id).length === 0;
  const count = Math.max(people.length, hasRoleToCall ? 1 : 0);
  for (let from = 0; from < count; from += PEOPLE_PER_REMINDER) {
    const reminder = store.messages.add('tournamentReminder', id, { ...place, wantsThread: false });
    for (const entrant of people.slice(from, from + PEOPLE_PER_REMINDER))
      tournamentTable(store).saveEntrant(id, entrant, { reminderId: reminder.id });
  }
  tournamentTable(store).save(tournament, { announcedStart: time, dueAt: time });
  showOnCard(store, id, 'words');
}
