import { subtext } from 'discord.js';
import type { Scene } from '../../drawing/painter.ts';
import type { Game } from '../../games/kit/game.ts';
import { drawBoard } from '../../games/pictures.ts';
import type { Say } from '../../text/catalogue.ts';
import type { Picture } from './card.ts';

const MOST_EVENTS = 3;

const isBold = (news: string) => news.includes('**');

export function boardPicture(game: Game, scene: Scene, say: Say): Picture {
  const alt = game.describeBoard(scene.view).map((line) => say(line));
  return { name: 'board.png', data: drawBoard(game, scene), alt: alt.join(' ') };
}

/** What a turn is remembered for, in one line, or one for each hit; empty if nothing happened. */
export function eventsLine(game: Game, events: readonly unknown[], say: Say, most = MOST_EVENTS): string {
  return game
    .describeEvents(events)
    .slice(0, most)
    .map((event) => say(event))
    .map((news) => (isBold(news) ? `\n${news}` : ` ${news}`))
    .join('')
    .trim();
}

/** News is small print, unless the game has put some of it in bold, as it does a hit. */
export const asNews = (news: string): string => (isBold(news) ? news : subtext(news));
