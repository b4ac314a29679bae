import { GAME_IDS, type GameId } from '../../games/game.ts';
import type { Store } from '../../match/store.ts';
import type { Competitor } from './store/ladder.ts';
import type { Opposition, Tally } from './store/results.ts';

const CHARTED_MATCHES = 200;

/** The games in which a person has a rating on a ladder, the last played first. */
export function gamesRated(store: Store, ladderId: string, userId: string): GameId[] {
  return GAME_IDS.flatMap((game) => {
    const last = store.results.last({ ladderId, game, userId });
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
  const earlierMatches = Math.max(0, (store.results.last(competitor)?.number ?? 0) - CHARTED_MATCHES);
  return { ratings: store.results.ratingsSince(competitor, earlierMatches), earlierMatches };
}
