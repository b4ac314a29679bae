import { subtext, userMention } from 'discord.js';
import { nameAmong } from '../../discord/cards/names.ts';
import { signed } from '../../discord/cards/result.ts';
import { defineMessage } from '../../discord/define-message.ts';
import { findGame } from '../../games/list.ts';
import { isErased, rankMark } from '../ratings/index.ts';
import { championsOf, podiumsOf } from './seasons.ts';
import { seasonTable } from './store.ts';

/** The announcement of an ended season's winners. */
export const seasonWinners = defineMessage(({ store, message, say }) => {
  const season = seasonTable(store).find(message.subjectId);
  if (!season) return undefined;
  const { number } = season;
  const champions = championsOf(store, season);
  const former = say('player.forgotten');
  const mention = (userId: string) => (isErased(userId) ? former : userMention(userId));
  return {
    title: say('season.name', { number }),
    pings: champions.filter((id) => !isErased(id)),
    card: ({ anonymous, pings }) => ({
      lines: [
        say('season.over', { number, champions: champions.map(mention), count: champions.length }),
        ...podiumsOf(store, season).flatMap(({ game, podium }) => [
          `**${say(findGame(game).name)}**`,
          ...podium.map((standing) => {
            const name = anonymous
              ? mention(standing.userId)
              : nameAmong(podium, standing.userId, standing.name ?? former);
            return `${rankMark(standing)} ${name} · **${signed(standing.points)}**`;
          }),
        ]),
        subtext(say('season.next')),
      ],
      pings,
    }),
  };
});
