import { subtext, userMention } from 'discord.js';
import { speakOn } from '../../discord/cards/language.ts';
import { nameAmong } from '../../discord/cards/names.ts';
import { signed } from '../../discord/cards/result.ts';
import type { Snapshot } from '../../discord/delivery/snapshot.ts';
import type { App } from '../../discord/feature.ts';
import { findGame } from '../../games/list.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { isErased, rankMark } from '../ratings/index.ts';
import { championsOf, podiumsOf } from './seasons.ts';
import { seasonTable } from './store.ts';

const ONLY_TURN = 1;

/** The announcement of an ended season's winners. */
export function seasonWinners({ store }: App, message: LiveMessage): Snapshot | undefined {
  const season = seasonTable(store).find(message.subjectId);
  if (!season) return undefined;
  const server = store.servers.get(message.serverId);
  const say = speakOn(message, server);
  const { number } = season;
  const champions = championsOf(store, season);
  const former = say('player.forgotten');
  const mention = (userId: string) => (isErased(userId) ? former : userMention(userId));
  return {
    message,
    say,
    title: say('season.name', { number }),
    turn: ONLY_TURN,
    pings: server.pings && message.pingedTurn < ONLY_TURN ? champions.filter((id) => !isErased(id)) : [],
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
}
