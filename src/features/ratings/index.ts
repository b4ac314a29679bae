import type { Feature } from '../../discord/feature.ts';
import { startJob } from '../../match/jobs/jobs.ts';
import { ratingSections } from './cards/profile.ts';
import { stakesLine } from './cards/stakes.ts';
import { noteMember, recheckMember } from './members.ts';
import { rateMatch, unrating } from './rate-match.ts';
import { tidyLadders } from './standings.ts';
import { encounterTable } from './store/encounters.ts';
import { exclusionTable } from './store/exclusions.ts';
import { ratingTable } from './store/ratings.ts';

export { ladderIdOf, SCOPES, type Scope, scopeOf, showLadderCard } from './cards/scope.ts';
export { markedRating, rankMark } from './cards/standing.ts';
export { checkMember, checkMembers } from './members.ts';
export { unrating } from './rate-match.ts';
export { amongPeople, competitorsIn, isErased, type Ladder } from './rules/ladder.ts';
export { LONGEST_QUARTER, periodKey, spanOf, WEEK } from './rules/periods.ts';
export { INACTIVE_AFTER, saveStandings } from './standings.ts';
export { encounterTable } from './store/encounters.ts';
export { exclusionTable } from './store/exclusions.ts';
export { currentRating, gamesRated, ratingHistory, resultIn } from './store/history.ts';
export { ratingTable, type Standing } from './store/ratings.ts';
export { resultTable } from './store/results.ts';

export const ratings: Feature = {
  onEnd(store, match) {
    if (match.rated && match.endedAt) rateMatch(store, { ...match, endedAt: match.endedAt });
  },
  onVoid: (store, { id, shardKey }) => startJob(store, unrating, String(id), shardKey),
  jobs: [unrating],
  onMemberSeen: ({ store }, serverId, person) => noteMember(store, serverId, person),
  forget(store, userId) {
    for (const table of [ratingTable, exclusionTable]) table(store).forget(userId);
    recheckMember(store, userId);
  },
  *forgetHistory(store, userId) {
    yield* ratingTable(store).forgetHistory(userId);
    yield* encounterTable(store).forget(userId);
  },
  eraseServer: (store, serverId) => ratingTable(store).purge(serverId),
  chores: [({ store }) => tidyLadders(store)],
  resultLines: (store, match, say) => [stakesLine(store, match, say)],
  profileSections: ratingSections,
};
