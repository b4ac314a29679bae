import { checkNotOnLiveClock, checkPersonLimit } from '../../../match/limits.ts';
import type { Match, Person } from '../../../match/rules/match.ts';
import { playerOf, userIdsOf } from '../../../match/rules/players.ts';
import { hasLiveClock } from '../../../match/rules/time-control.ts';
import type { Store } from '../../../match/store.ts';
import { submit } from '../../../match/submit.ts';
import type { Refusal } from '../../../text/refusal.ts';

/** Accepts an invitation, or takes an empty seat. */
export function joinMatch(store: Store, matchId: number, person: Person): Match | Refusal {
  return submit(store, matchId, (match) => {
    const seat = playerOf(match, person.id) ?? match.players.find(({ kind }) => kind === 'empty');
    const isFree = match.state === 'gathering' && seat && seat.kind !== 'person';
    const overLimit = isFree && checkPersonLimit(store, seat.serverId, person.id);
    const isNewcomer = !store.history.hasPlayed(person.id, match.game);
    return overLimit || { kind: 'join', person, isNewcomer, busy: busyIn(store, match) };
  });
}

/** Starts a lobby with bots in its empty seats. */
export function startEarly(store: Store, matchId: number, userId: string): Match | Refusal {
  return submit(store, matchId, (match) => ({ kind: 'start', userId, busy: busyIn(store, match) }));
}

function busyIn(store: Store, match: Match): string[] {
  return hasLiveClock(match) ? userIdsOf(match.players).filter((id) => checkNotOnLiveClock(store, id)) : [];
}
