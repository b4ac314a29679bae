import { channelMention } from 'discord.js';
import { speakOn } from '../../../discord/cards/language.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { withoutNames } from '../../../discord/cards/names.ts';
import { matchNumber } from '../../../discord/cards/title.ts';
import type { BoardSubject } from '../../../discord/delivery/snapshot.ts';
import { resultNoticeCard } from './result-notice.ts';

/** A finished match's entry in a server's results channel. */
export const resultBoard: BoardSubject = {
  snapshot(store, board) {
    const match = store.matches.get(board.subjectId);
    const say = speakOn(board, store.servers.get(board.serverId), marksOf(match));
    const tellsOf = store.messages
      .of('match', match.id)
      .filter(({ serverId, userId }) => serverId === board.serverId && !userId);
    const played = tellsOf.find(({ lost }) => !lost);
    // The board's own message may yet be replaced, by one that pings.
    const where = played && channelMention(played.channelId);
    return {
      board,
      say,
      title: matchNumber(match, say),
      stage: 0,
      pings: [],
      tellsOf,
      card: ({ anonymous }) => resultNoticeCard(store, anonymous ? withoutNames(match) : match, say, where),
    };
  },
};
