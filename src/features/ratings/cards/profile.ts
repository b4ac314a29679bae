import type { ProfileSection, ProfileView } from '../../../discord/feature.ts';
import { LEVELS } from '../../../games/kit/game.ts';
import { findGame } from '../../../games/list.ts';
import { WORLD } from '../../../match/rules/match.ts';
import { encounterTable } from '../store/encounters.ts';
import { overallTally } from '../store/history.ts';
import { ratingTable } from '../store/ratings.ts';
import { resultTable } from '../store/results.ts';
import { markedRating } from './standing.ts';

function ratingLine({ store, userId, game, say }: ProfileView, ladderId: string): string | false {
  const standing = game && ratingTable(store).standingOf({ ladderId, game, period: 'all' }, userId);
  if (!standing) return false;
  return say(ladderId === WORLD ? 'profile.worldRating' : 'profile.rating', {
    game: findGame(game).name,
    rating: markedRating(standing),
    rank: say('profile.rank', { rank: standing.rank ?? 0 }),
  });
}

const ratingSection: ProfileSection = (view) => [
  ratingLine(view, view.ladderId) || view.say('profile.empty'),
];

/** The server's rating beside the world's. Never the other way round, since a server's page is for all to see. */
const otherLadderSection: ProfileSection = (view) =>
  view.ladderId === WORLD && view.serverId ? [ratingLine(view, view.serverId)] : [];

/** Results and streaks, and the results against each level and against people. */
const recordSection: ProfileSection = ({ store, ladderId, userId, game, say }) => {
  if (!game) return [];
  const competitor = { ladderId, game, userId };
  const tallies = resultTable(store).tallies(competitor);
  const { streak = 0, bestStreak = 0 } = resultTable(store).last(competitor) ?? {};
  return [
    `${say('profile.tally', overallTally(tallies))} · ${say('profile.streak', { streak, bestStreak })}`,
    ...[...LEVELS, 'people' as const].map((against) => {
      const tally = tallies.get(against);
      if (!tally) return false;
      return `- ${say('profile.against', { against: say(`level.${against}`), tally: say('profile.tally', tally) })}`;
    }),
  ];
};

/** The reader's score against them. On the world's ladder, that would tell whose an alias was. */
const rivalrySection: ProfileSection = ({ store, ladderId, userId, readerId, game, say }) => {
  if (!game || ladderId === WORLD) return [];
  const score = encounterTable(store).scoreAgainst({ ladderId, game, userId: readerId }, userId, Infinity);
  const haveMet = score.won + score.drawn + score.lost > 0;
  return [haveMet && say('profile.rivalry', { tally: say('profile.tally', score) })];
};

export const ratingSections = [ratingSection, recordSection, rivalrySection, otherLadderSection];
