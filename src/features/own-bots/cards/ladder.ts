import { type Card, tab } from '../../../discord/cards/card.ts';
import { pageButtons } from '../../../discord/cards/controls.ts';
import { GAME_IDS, type GameId, LEVELS } from '../../../games/kit/game.ts';
import { botRating, findGame } from '../../../games/list.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { ListedBot } from '../store/bots.ts';
import { customId } from './ids.ts';
import { codeBlock, levelName, ownedName, recordLine, SMALLEST_BOT } from './parts.ts';

/** So many fit in a message, however long their names. */
const LINES_A_PAGE = 12;

export function placeAmong(bots: readonly ListedBot[], rating: number): number {
  return 1 + bots.filter((other) => other.rating !== null && other.rating > rating).length;
}

/** The levels stand among the bots as marks to pass, and take no place. */
export function ladderCard(
  store: Store,
  all: readonly ListedBot[],
  game: GameId,
  wanted: number,
  say: Say,
): Card {
  const bots = all.filter((bot) => bot.game === game);
  const entries = [
    ...bots.map((bot) => ({ bot, rating: bot.rating })),
    ...LEVELS.map((level) => ({ level, rating: botRating({ game, level }) })),
  ].sort((a, b) => (b.rating ?? -1e6) - (a.rating ?? -1e6));
  const pages = Math.ceil(entries.length / LINES_A_PAGE);
  const page = Math.min(wanted, pages - 1);
  const lines = entries.slice(page * LINES_A_PAGE, (page + 1) * LINES_A_PAGE).map((entry) => {
    if ('level' in entry) return `-# ${levelName(entry.level, say)} · ${entry.rating}`;
    const { bot, rating } = entry;
    if (rating === null) return `⏳ ${ownedName(bot, say)} · ${say('ownBots.unrated')}`;
    return `**${placeAmong(bots, rating)}.** ${ownedName(bot, say)} · **${rating}** · ${recordLine(store, bot, say)}`;
  });
  return {
    lines: [
      say('ownBots.ladder.title', { game: findGame(game).name }),
      ...lines,
      ...(bots.length === 0 ? [say('ownBots.invitation'), codeBlock(SMALLEST_BOT, 'js')] : []),
    ],
    rows: [
      GAME_IDS.map((each) => tab(customId('botLadder', each, 0), say(findGame(each).name), each === game)),
      pageButtons(page, pages, (to) => customId('botLadder', game, to)),
    ],
  };
}
