// What a result can say about its players. Each answer is as of that match, however much later it is asked.
import type { Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { Result, Tally } from './store/results.ts';

/** One person's rated results against another, in this match's game and on its ladder. */
export function scoreBetween(
  store: Store,
  { ladderId, game, endedAt }: Match,
  userId: string,
  rivalId: string,
): Tally {
  return store.encounters.scoreAgainst({ ladderId, game, userId }, rivalId, endedAt ?? Infinity);
}

/** A person's streak and rank after a match, if it was rated. */
export function progressIn(
  store: Store,
  match: Match,
  userId: string,
): Pick<Result, 'streak' | 'bestStreak' | 'rankBefore' | 'rankAfter'> | undefined {
  return store.results.of({ ladderId: match.ladderId, game: match.game, userId }, match);
}
