import { type Card, type Picture, tab } from '../../discord/cards/card.ts';
import { escapedName } from '../../discord/cards/names.ts';
import type { ProfileView } from '../../discord/feature.ts';
import { encodePng } from '../../drawing/kit/png.ts';
import type { GameId } from '../../games/kit/game.ts';
import { findGame } from '../../games/list.ts';
import { at } from '../../lib/at.ts';
import { ratingHistory, scopeOf } from '../ratings/index.ts';
import { customId } from './ids.ts';
import { ratingChart } from './rating-chart.ts';
import { recentSection, replayButtons } from './recent.ts';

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
