import { GAME_IDS, type GameId } from '../../../games/kit/game.ts';
import type { Match } from '../../../match/rules/match.ts';
import { jobTable } from '../../../match/sql/jobs.ts';
import type { Store } from '../../../match/store.ts';
import type { Competitor, Ladder } from '../rules/ladder.ts';
import { FIRST_SKILL, ratingOf } from '../rules/skill.ts';
import { ratingTable } from './ratings.ts';
import type { Opposition, Result, Tally } from './results.ts';
import { resultTable } from './results.ts';

const CHARTED_MATCHES = 200;

/** The games in which a person has a rating on a ladder, the last played first. */
export function gamesRated(store: Store, ladderId: string, userId: string): GameId[] {
  if (jobTable(store).isErasing(userId)) return [];
  return GAME_IDS.flatMap((game) => {
    const last = resultTable(store).last({ ladderId, game, userId });
    return last ? { game, last } : [];
  })
    .sort((a, b) => b.last.endedAt - a.last.endedAt || b.last.matchId - a.last.matchId)
    .map(({ game }) => game);
}

export function overallTally(tallies: ReadonlyMap<Opposition, Tally>): Tally {
  const sum = (verdict: keyof Tally) =>
    [...tallies.values()].reduce((total, tally) => total + tally[verdict], 0);
  return { won: sum('won'), drawn: sum('drawn'), lost: sum('lost') };
}

/** Someone's latest ratings, oldest first. The first is the one that they held after `earlierMatches`. */
export function ratingHistory(
  store: Store,
  competitor: Competitor,
): { ratings: number[]; earlierMatches: number } {
  const earlierMatches = Math.max(0, (resultTable(store).last(competitor)?.number ?? 0) - CHARTED_MATCHES);
  return { ratings: resultTable(store).ratingsSince(competitor, earlierMatches), earlierMatches };
}

export function currentRating(store: Store, ladder: Ladder, userId: string): number {
  return ratingOf(ratingTable(store).skillOf(ladder, userId) ?? FIRST_SKILL);
}

/** What a match did for a person, if it was rated. */
export function resultIn(store: Store, match: Match, userId: string): Result | undefined {
  return resultTable(store).of({ ladderId: match.ladderId, game: match.game, userId }, match);
}
