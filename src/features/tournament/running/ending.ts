import { at } from '../../../lib/at.ts';
import type { Store } from '../../../match/store.ts';
import { nextWeekly } from '../../schedule/index.ts';
import { winnerOf } from '../rules/format.ts';
import { FORMATS } from '../rules/formats.ts';
import { unsettledOf } from '../rules/pairings.ts';
import type { CancelReason, Tournament } from '../rules/tournament.ts';
import { tournamentTable } from '../store.ts';
import { showOnCard } from './card.ts';
import { createTournament } from './create.ts';
import { callOffMatchOf, matchOf } from './matches.ts';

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
    tournamentTable(store).saveEntrant(id, Object.assign(at(entrants, seed - 1), { rank }));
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
  tournamentTable(store).save(Object.assign(tournament, { endedAt: now, dueAt: null }));
  showOnCard(store, id, 'picture');
  // One that was started or cancelled early has used up its own week.
  if (weekly) createTournament(store, tournament, nextWeekly(weekly, Math.max(now, startsAt ?? now)));
}
