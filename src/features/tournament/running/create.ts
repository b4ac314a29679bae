import { MINUTE } from '../../../lib/durations.ts';
import type { Store } from '../../../match/store.ts';
import { type Refusal, refuse } from '../../../text/refusal.ts';
import type { Tournament, TournamentTerms } from '../rules/tournament.ts';
import { tournamentTable } from '../store.ts';

const TOURNAMENTS_PER_SERVER = 10;

/** One that is made at short notice reminds its entrants halfway to its start. */
export const REMINDER_LEAD = 10 * MINUTE;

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
  const id = tournamentTable(store).add({
    ...terms,
    startsAt,
    state: 'open',
    cancelReason: null,
    round: 0,
    dueAt: startsAt && startsAt - Math.min(REMINDER_LEAD, Math.ceil((startsAt - Date.now()) / 2)),
    endedAt: null,
  });
  store.messages.add('tournament', id, { ...terms.place, wantsThread: false });
  return tournamentTable(store).get(id);
}
