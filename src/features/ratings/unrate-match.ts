import type { Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import { POINTS_PER_MU } from './rules/skill.ts';
import { refreshStandings } from './standings.ts';
import { amongPeople, type Competitor } from './store/ladder.ts';

/** Takes a rated match out of its people's ratings, records and leaderboards. Needs a transaction. */
export function unrateMatch(store: Store, match: Match): void {
  const { ladderId, game } = match;
  for (const player of match.players) {
    player.ratingBefore = null;
    player.ratingAfter = null;
    if (player.userId === null) continue;
    const competitor = { ladderId, game, userId: player.userId };
    removeResult(store, match, competitor);
    removeResult(store, match, amongPeople(competitor));
    refreshStandings(store, competitor, match.endedAt ?? 0);
  }
}

function removeResult(store: Store, match: Match, competitor: Competitor): void {
  const result = store.results.of(competitor, match);
  const skill = store.ratings.skillOf(competitor, competitor.userId);
  if (!result || !skill) return;
  store.results.remove(competitor, result);
  store.encounters.remove(competitor, result);
  store.ratings.saveSkill(competitor, '', { ...skill, mu: skill.mu - result.gain / POINTS_PER_MU });
  if (!store.results.last(competitor)) store.ratings.remove(competitor);
}
