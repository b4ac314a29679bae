import { subtext } from 'discord.js';
import type { Card } from '../../../discord/cards/card.ts';
import { nameAndScore } from '../../../discord/cards/names.ts';
import { resultLine } from '../../../discord/cards/result.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { Match } from '../../../match/rules/match.ts';
import { byRank } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { stakesLine, storyLine } from '../../replay/cards/story.ts';

/** A result for those who did not follow the match. `where` leads to its board. */
export function resultNoticeCard(store: Store, match: Match, say: Say, where?: string): Card {
  const loaded = loadMatch(store, match);
  const isFinished = match.state === 'finished';
  return {
    lines: [
      `**${matchNumber(match, say)}** · ${resultLine(loaded, say)}`,
      ...byRank(match).map((player) => nameAndScore(loaded, player, say)),
      storyLine(store, match, say),
      stakesLine(store, match, say),
      where && subtext(say('result.playedIn', { where })),
    ],
    rows: [isFinished ? lookBackButtons(match.id, say) : []],
  };
}
