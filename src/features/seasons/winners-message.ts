import { subtext, userMention } from 'discord.js';
import { speakOn } from '../../discord/cards/language.ts';
import { escapedName } from '../../discord/cards/names.ts';
import { signed } from '../../discord/cards/result.ts';
import type { BoardSubject } from '../../discord/delivery/snapshot.ts';
import { findGame } from '../../games/list.ts';
import { rankMark } from '../leaderboards/cards.ts';
import { isErased } from '../ratings/store/ladder.ts';
import { championsOf, podiumsOf } from './seasons.ts';

const ONLY_STAGE = 1;

/** The announcement of an ended season's winners. */
export const seasonWinners: BoardSubject = {
  snapshot(store, board) {
    const season = store.seasons.get(board.subjectId);
    const server = store.servers.get(board.serverId);
    const say = speakOn(board, server);
    const { number } = season;
    const champions = championsOf(store, season);
    const former = say('player.forgotten');
    const mention = (userId: string) => (isErased(userId) ? former : userMention(userId));
    return {
      board,
      say,
      title: say('season.name', { number }),
      stage: ONLY_STAGE,
      pings: server.pings && board.pingedTurn < ONLY_STAGE ? champions.filter((id) => !isErased(id)) : [],
      card: ({ anonymous, pings }) => ({
        lines: [
          say('season.over', { number, champions: champions.map(mention), count: champions.length }),
          ...podiumsOf(store, season).flatMap(({ game, podium }) => [
            `**${say(findGame(game).name)}**`,
            ...podium.map((standing) => {
              const name = anonymous ? mention(standing.userId) : escapedName(standing.name ?? former);
              return `${rankMark(standing)} ${name} · **${signed(standing.points)}**`;
            }),
          ]),
          subtext(say('season.next')),
        ],
        pings,
      }),
    };
  },
};
