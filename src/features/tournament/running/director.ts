// Runs tournaments. Each step reads what is due from the database and writes it in one transaction, so a restart
// at any moment neither loses a step nor takes one twice.

import { setImmediate } from 'node:timers/promises';
import { faultOf } from '../../../db/faults.ts';
import type { Services } from '../../../discord/services.ts';
import { DAY, SECOND } from '../../../lib/durations.ts';
import type { Store } from '../../../match/store.ts';
import type { LiveMessage, Place } from '../../../messages/live-message.ts';
import { unsettledOf } from '../rules/pairings.ts';
import type { Tournament } from '../rules/tournament.ts';
import { tournamentTable } from '../store/tournaments.ts';
import { playBotsDuels, playEnteredBotsDuel } from './bots-duel.ts';
import { cardOf, restCard, showOnCard } from './card-message.ts';
import { openMatches, takeResults } from './matches.ts';
import { cancel, pairNextRound } from './rounds.ts';
import { keepSchedule } from './schedule.ts';

/** How long a tournament waits for a channel in which its card cannot be shown. */
const LONGEST_PAUSE = 7 * DAY;

/** A large tournament changes all the time. Its card rests between edits, or it would use up its channel's limit. */
const REST_PER_ENTRANT = 0.08 * SECOND;
const LONGEST_REST = 5 * SECOND;

/** Whether a server's settings allow matches there. */
type IsAllowed = (place: Place) => boolean;

/** Takes each tournament of these shards that is due one step further. */
export async function directTournaments(services: Services): Promise<void> {
  const { store, shards, isStillAllowed } = services;
  for (const id of tournamentTable(store).dueIds(shards, Date.now())) {
    await orSetAside(services, id, () => {
      const tournament = direct(store, id, isStillAllowed);
      void playEnteredBotsDuel(services, tournament);
      return playBotsDuels(store, tournament);
    });
    await setImmediate();
  }
}

/** Unless the database is at fault, work that fails would fail at every try, and the tournament would never end. */
export async function orSetAside<Result>(
  { store, log }: Services,
  id: number,
  work: () => Result,
): Promise<Awaited<Result> | undefined> {
  try {
    return await work();
  } catch (err) {
    if (faultOf(err)) throw err;
    store.transaction(() => {
      tournamentTable(store).setAside(id);
      showOnCard(store, id, 'picture');
    });
    log.error({ err, tournamentId: id }, 'Work on a tournament failed, and it is set aside');
  }
}

export function direct(store: Store, id: number, isAllowed: IsAllowed = () => true): Tournament {
  return store.transaction(() => {
    const tournament = tournamentTable(store).get(id);
    if (!tournament.endedAt) takeStep(store, tournament, isAllowed);
    return tournament;
  });
}

/** Pairing a round and opening its matches are separate steps, so that taps are answered in between. */
function takeStep(store: Store, tournament: Tournament, isAllowed: IsAllowed): void {
  const card = cardOf(store, tournament.id);
  if (isOutOfReach(card)) return void cancel(store, tournament, 'unreachable');
  takeResults(store, tournament);
  if (!isAllowed(tournament.place)) {
    // One that is running may finish, as an open match may.
    tournamentTable(store).save(tournament, { weekly: null });
    if (tournament.state === 'open') return void cancel(store, tournament, 'wrongChannel');
  }
  if (card?.blockedBy) return;
  if (tournament.state === 'open') keepSchedule(store, tournament);
  else if (unsettledOf(tournament).length === 0) pairNextRound(store, tournament);
  else openMatches(store, tournament);
}

export function afterCardDelivery(store: Store, id: number): void {
  const tournament = isOutOfReach(cardOf(store, id)) && tournamentTable(store).find(id);
  if (tournament && !tournament.endedAt) cancel(store, tournament, 'unreachable');
  restCard(store, id, Math.min(REST_PER_ENTRANT * tournamentTable(store).countEntrants(id), LONGEST_REST));
}

/** Whether a card has been given up, or has been blocked for too long by anyone but Discord. */
function isOutOfReach(card: LiveMessage | undefined): boolean {
  if (card?.blockedBy === 'outage' || card?.blockedBy === 'unavailable') return false;
  return !card || card.lost || Date.now() - (card.blockedAt ?? Date.now()) >= LONGEST_PAUSE;
}
