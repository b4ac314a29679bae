import { button, type Card, inRows, MOST_OPTIONS } from '../../../discord/cards/card.ts';
import { selectRow } from '../../../discord/cards/controls.ts';
import { escapedName, plainName } from '../../../discord/cards/names.ts';
import { findGame } from '../../../games/list.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import { botTable, type ListedBot, MOST_BOTS, type OwnBot } from '../store/bots.ts';
import { ladderTable, scoreOf } from '../store/ladder.ts';
import { customId } from './ids.ts';
import { placeAmong } from './ladder.ts';
import { botLabel, codeBlock, levelName, recordLine, SMALLEST_BOT, textFile } from './parts.ts';

function versionLine({ name, game, version }: ListedBot, say: Say): string {
  return say('ownBots.version', { name: escapedName(name), game: findGame(game).name, version });
}

function summary(store: Store, bot: ListedBot, say: Say): string {
  const { rating } = bot;
  if (rating === null) return `${versionLine(bot, say)} · ${say('ownBots.unrated')}`;
  const rated = botTable(store).ratedBeside(bot);
  const standing = { place: placeAmong(rated, rating), count: rated.length, rating: String(rating) };
  return [versionLine(bot, say), say('ownBots.standing', standing), recordLine(store, bot, say)].join(' · ');
}

export function listCard(store: Store, bots: readonly ListedBot[], say: Say): Card {
  return {
    lines: [
      say('ownBots.list.title', { count: bots.length, limit: MOST_BOTS }),
      ...bots.map((bot) => summary(store, bot, say)),
      ...(bots.length === 0 ? [say('ownBots.invitation'), codeBlock(SMALLEST_BOT, 'js')] : []),
    ],
    rows: inRows(bots.map(({ id, name }) => button(customId('botOpen', id), { label: plainName(name) }))),
  };
}

/** For its owner alone. */
export function botCard(store: Store, bot: ListedBot, say: Say, { hasJustLanded = false } = {}): Card {
  const { id } = bot;
  const losses = ladderTable(store)
    .of(id)
    .filter((result) => scoreOf(id, result) === 0)
    .slice(0, MOST_OPTIONS)
    .map(({ id: matchId, botId, rivalId, level }) => {
      const winner = botTable(store).find(botId === id ? (rivalId ?? 0) : botId);
      const name = level ? levelName(level, say) : winner ? botLabel(winner) : '?';
      return { label: say('ownBots.lostTo', { name }), value: String(matchId) };
    });
  return {
    lines: [
      hasJustLanded && say('ownBots.landed', { name: escapedName(bot.name) }),
      summary(store, bot, say),
    ],
    rows: [
      selectRow(customId('botLoss', id), losses, say('ownBots.losses')),
      [
        button(customId('botLog', id), { label: say('ownBots.log') }),
        button(customId('botSource', id), { label: say('ownBots.source') }),
        button(customId('botLadder', bot.game, 0), { label: say('ownBots.ladder') }),
        button(customId('botList'), { label: say('ownBots.yours') }),
      ],
    ],
  };
}

export function sourceCard(bot: OwnBot, say: Say): Card {
  return { lines: [versionLine(bot, say)], pictures: [textFile('bot.js', bot.source)] };
}
