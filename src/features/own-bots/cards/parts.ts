import { userMention } from 'discord.js';
import { type Card, contentOf, LONGEST_CONTENT } from '../../../discord/cards/card.ts';
import { escapedName, plainName } from '../../../discord/cards/names.ts';
import type { Level } from '../../../games/kit/game.ts';
import type { Store } from '../../../match/store.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { ListedBot } from '../store/bots.ts';
import { ladderTable, scoreOf } from '../store/ladder.ts';

export const SMALLEST_BOT = 'export default function (turn) { return turn.legalOrders[0]; }';

export const levelName = (level: Level, say: Say) => say('player.bot', { level: say(`level.${level}`) });

export const botLabel = ({ name, ownerName }: ListedBot) => `${plainName(name)} · ${plainName(ownerName)}`;

export function ownedName({ name, userId }: ListedBot, say: Say): string {
  return say('ownBots.owned', { name: `**${escapedName(name)}**`, owner: userMention(userId) });
}

export function recordLine(store: Store, { id }: ListedBot, say: Say): string {
  const results = ladderTable(store).of(id);
  const count = (score: number) => results.filter((result) => scoreOf(id, result) === score).length;
  return say('ownBots.record', { won: count(1), lost: count(0), drawn: count(0.5) });
}

/** A bot chooses this text, so nothing in it may end the block. */
export function codeBlock(text: string, language = ''): string {
  return `\`\`\`${language}\n${text.replaceAll('`', '`\u200b').replace(/\p{Surrogate}/gu, '\ufffd')}\n\`\`\``;
}

/** In the message if it fits, and otherwise as a file. */
export function withLog(card: Card, log: string): Card {
  if (!log) return card;
  const block = codeBlock(log);
  if (contentOf(card).length + block.length < LONGEST_CONTENT)
    return { ...card, lines: [...card.lines, block] };
  const pictures = card.pictures === 'kept' ? [] : (card.pictures ?? []);
  return { ...card, pictures: [...pictures, textFile('log.txt', log)] };
}

export const textFile = (name: string, text: string) => ({ name, data: Buffer.from(text), alt: name });
