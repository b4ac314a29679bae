import type { Store } from '../../../match/store.ts';
import { type Refusal, refuse } from '../../../text/refusal.ts';
import { reminderDueAt } from '../../schedule/index.ts';
import type { Tournament, TournamentTerms } from '../rules/tournament.ts';
import { tournamentTable } from '../store/tournaments.ts';

const TOURNAMENTS_PER_SERVER = 10;

/** Opens a tournament for entries, unless its server has too many. */
export function openTournament(
  store: Store,
  terms: TournamentTerms,
  startsAt: number | null,
): Tournament | Refusal {
  return store.transaction(() =>
    tournamentTable(store).currentIdsIn(terms.serverId).length < TOURNAMENTS_PER_SERVER
      ? createTournament(store, terms, startsAt)
      : refuse('tournament.refusal.serverLimit', { limit: TOURNAMENTS_PER_SERVER }),
  );
}

/** Makes a tournament and its card. Checks no limit. Needs a transaction. */
export function createTournament(store: Store, terms: TournamentTerms, startsAt: number | null): Tournament {
  store.servers.add(terms.serverId);
  const id = tournamentTable(store).add(terms, startsAt, startsAt && reminderDueAt(startsAt, Date.now()));
  store.messages.add('tournament', id, { ...terms.place, wantsThread: false });
  return tournamentTable(store).get(id);
}
