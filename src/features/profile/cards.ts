import { z } from 'zod';
import { type Button, button, type Card, type Picture, tab } from '../../discord/cards/card.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { escapedName, personName } from '../../discord/cards/names.ts';
import { signed } from '../../discord/cards/result.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import { matchNumber } from '../../discord/cards/title.ts';
import type { ProfileSection, ProfileView } from '../../discord/feature.ts';
import { encodePng } from '../../drawing/kit/png.ts';
import type { GameId } from '../../games/kit/game.ts';
import { findGame } from '../../games/list.ts';
import { at } from '../../lib/at.ts';
import type { Match } from '../../match/rules/match.ts';
import { hasDeserted, playerOf } from '../../match/rules/players.ts';
import { ratingHistory, SCOPES, scopeOf } from '../ratings/index.ts';
import { customId as replayId } from '../replay/index.ts';
import { ratingChart } from './rating-chart.ts';

const { text: userId, text: ownerId, game } = field;

export const customId = defineCustomIds({ record: z.tuple([userId, game, ownerId, z.enum(SCOPES)]) });

/** A person's record in one game, with tabs for the other `games` that they are rated in and for the other ladder. */
export function profileCard(name: string, games: readonly GameId[], view: ProfileView): Card {
  const { userId, readerId, ladderId, ladderIds, game, say } = view;
  const idOf = (of: GameId, on: string) => customId('record', userId, of, readerId, scopeOf(on));
  const gameTabs = games.map((each) => tab(idOf(each, ladderId), say(findGame(each).name), each === game));
  const ladderTabs = ladderIds.map((each) =>
    tab(idOf(game ?? 'bomber', each), say(`ladder.${scopeOf(each)}`), each === ladderId),
  );
  const sections = view.features.flatMap(({ profileSections = [] }) => profileSections);
  return {
    lines: [`**${escapedName(name)}**`, ...[...sections, recentSection].flatMap((section) => section(view))],
    pictures: game ? [chart(view, game)] : [],
    rows: [replayButtons(view), ...[gameTabs, ladderTabs].filter((tabs) => tabs.length > 1)],
  };
}

function chart({ store, ladderId, userId, say }: ProfileView, game: GameId): Picture {
  const { ratings, earlierMatches } = ratingHistory(store, { ladderId, game, userId });
  const [first, last, best] = [at(ratings, 0), at(ratings, ratings.length - 1), Math.max(...ratings)];
  const alt = say('profile.chartAlt', { first, last, best, matches: ratings.length - 1 });
  return { name: 'rating.png', data: encodePng(ratingChart(ratings, earlierMatches)), alt };
}

/** As many buttons as fit side by side on a phone. */
const RECENT_MATCHES = 3;

/** Among which those are sought that may be told of. */
const LOOKED_AT = 12;

function recentMatches({ store, ladderId, serverId, userId, mayTellOf }: ProfileView): Match[] {
  const ids = store.history.recentIdsOn(ladderId, serverId, userId, LOOKED_AT);
  return store.matches.findAll(ids.filter((id) => mayTellOf('match', id)).slice(0, RECENT_MATCHES));
}

/** The last matches on this ladder, in any game. */
export const recentSection: ProfileSection = (view) => {
  const lines = recentMatches(view).map((match) => `- ${recentLine(match, view)}`);
  return [lines.length > 0 && view.say('profile.recent'), ...lines];
};

function replayButtons(view: ProfileView): Button[] {
  return recentMatches(view).map((match) =>
    button(replayId('replay', match), { emoji: '🎬', label: `#${match.id}` }),
  );
}

function recentLine(match: Match, { userId, say }: ProfileView): string {
  const player = playerOf(match, userId);
  const { team, rank, verdict, ratingBefore, ratingAfter } = player ?? {};
  // Of several rivals, only those who did better were lost to.
  const rivals = match.players.filter(
    (other) =>
      other.team !== team &&
      (verdict === 'won' || (verdict === 'lost' ? (other.rank ?? 0) < (rank ?? 0) : other.rank === rank)),
  );
  const isRated = typeof ratingBefore === 'number' && typeof ratingAfter === 'number';
  return say(player && hasDeserted(match, player) ? 'profile.deserted' : 'profile.match', {
    title: matchNumber(match, say),
    verdict: verdict ?? 'drawn',
    rivals: [...new Set(rivals.map((rival) => personName(match, rival, say)))],
    change: isRated ? signed(ratingAfter - ratingBefore) : say('board.unrated'),
    when: relativeTime(match.endedAt ?? 0),
  });
}
