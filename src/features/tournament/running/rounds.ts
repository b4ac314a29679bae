import { botRating } from '../../../games/list.ts';
import { at } from '../../../lib/at.ts';
import { SECOND } from '../../../lib/durations.ts';
import type { Store } from '../../../match/store.ts';
import { currentRating } from '../../ratings/index.ts';
import { nextWeekly } from '../../schedule/index.ts';
import { presentIn } from '../rules/entrants.ts';
import { winnerOf } from '../rules/format.ts';
import { FORMATS, nextPairs } from '../rules/formats.ts';
import { unsettledOf } from '../rules/pairings.ts';
import type { CancelReason, Entrant, Tournament } from '../rules/tournament.ts';
import { removalTable } from '../store/erasure.ts';
import { tournamentTable } from '../store/tournaments.ts';
import { leaveRoundBehind, restCard, showOnCard } from './card-message.ts';
import { createTournament } from './create.ts';
import { callOffMatchOf, matchOf } from './matches.ts';

/** Drawing the card straight after pairing would hold up taps for as long as both take. */
export const BEFORE_DRAWING = 0.05 * SECOND;

export const BOT: Entrant = {
  seed: 0,
  kind: 'bot',
  userId: null,
  name: null,
  status: 'in',
  hasMoved: true,
  hereAt: null,
  reminderId: null,
  rank: null,
};

const UNPLAYED = { result: null, settledBy: null, matchId: null, openedAt: null, replays: 0 };

/** Drops whoever is not there, adds the bots, seeds everyone by rating and pairs the first round. Needs a transaction. */
export function start(store: Store, tournament: Tournament): void {
  const { id, serverId, game, fillTo } = tournament;
  const people = presentIn(tournament, Date.now());
  const bots = Array<Entrant>(Math.max(0, fillTo - people.length)).fill(BOT);
  const ratingOf = ({ userId }: Entrant) =>
    userId ? currentRating(store, { ladderId: serverId, game }, userId) : botRating(tournament);

  for (const entrant of tournament.entrants) {
    tournamentTable(store).removeEntrant(id, entrant);
    if (entrant.status === 'removed' && entrant.userId) removalTable(store).add(id, entrant.userId);
  }
  tournament.entrants = [...people, ...bots]
    .map((entrant) => ({ entrant, rating: ratingOf(entrant) }))
    .sort((a, b) => b.rating - a.rating)
    .map(({ entrant }, index) => ({ ...entrant, seed: index + 1 }));
  for (const entrant of tournament.entrants) tournamentTable(store).saveEntrant(id, entrant);
  tournament.state = 'running';
  tournament.dueAt = 0;
  pairNextRound(store, tournament);
}

/** Pairs the round after one that is settled, or finishes the tournament. Needs a transaction. */
export function pairNextRound(store: Store, tournament: Tournament): void {
  const pairs = nextPairs(FORMATS[tournament.format], tournament);
  if (pairs.length === 0) {
    finish(store, tournament);
    return;
  }
  if (tournament.round > 0) leaveRoundBehind(store, tournament.id, tournament.round);
  const round = ++tournament.round;
  for (const pair of pairs) {
    const pairing = { ...pair, ...UNPLAYED, round };
    tournament.pairings.push(pairing);
    tournamentTable(store).savePairing(tournament.id, pairing);
  }
  tournamentTable(store).save(tournament);
  showOnCard(store, tournament.id, 'picture');
  restCard(store, tournament.id, BEFORE_DRAWING);
}

/** Records the ranks, and has the Champion announced, if anyone has earned it. Needs a transaction. */
export function finish(store: Store, tournament: Tournament): void {
  const { id, format, entrants, pairings, place } = tournament;
  const { rank, eliminates } = FORMATS[format];
  const standings = rank({ ...tournament, state: 'finished' });
  const best = at(entrants, at(standings, 0).seed - 1);
  const hasWon = !eliminates || winnerOf(at(pairings, pairings.length - 1)) === best.seed;
  if (!hasWon || !best.hasMoved || best.status === 'removed') {
    cancel(store, tournament, entrants.some(({ hasMoved }) => hasMoved) ? 'noChampion' : 'nobodyCame');
    return;
  }
  for (const { seed, rank } of standings)
    tournamentTable(store).saveEntrant(id, at(entrants, seed - 1), { rank });
  tournament.state = 'finished';
  store.messages.add('tournamentResult', id, { ...place, wantsThread: false });
  close(store, tournament);
}

/**
 * Ends a tournament with no Champion. Matches past their first turn go on as ordinary duels, or whoever could cancel
 * it could escape a loss. Needs a transaction.
 */
export function cancel(store: Store, tournament: Tournament, reason: CancelReason): void {
  for (const pairing of unsettledOf(tournament))
    if (matchOf(store, pairing)?.turn === 1) callOffMatchOf(store, tournament, pairing);
  tournament.state = 'cancelled';
  tournament.cancelReason = reason;
  if (reason === 'unreachable') tournament.weekly = null;
  close(store, tournament);
}

function close(store: Store, tournament: Tournament): void {
  const { id, weekly, startsAt } = tournament;
  const now = Date.now();
  tournamentTable(store).save(tournament, { endedAt: now, dueAt: null });
  showOnCard(store, id, 'picture');
  // One that was started or cancelled early has used up its own week.
  if (weekly) createTournament(store, tournament, nextWeekly(weekly, Math.max(now, startsAt ?? now)));
}
