import { channelMention } from 'discord.js';
import { speakOn } from '../../../discord/cards/language.ts';
import { marksOf } from '../../../discord/cards/marks.ts';
import { withoutNames } from '../../../discord/cards/names.ts';
import { matchNumber, matchTitle } from '../../../discord/cards/title.ts';
import type { BoardSubject } from '../../../discord/delivery/snapshot.ts';
import { resultNoticeCard } from './result-notice.ts';

/** The message that a match's thread grew from. It points to the thread, and then shows the result. */
export const threadStarter: BoardSubject = {
  snapshot(store, board) {
    const match = store.matches.get(board.subjectId);
    const say = speakOn(board, store.servers.get(board.serverId), marksOf(match));
    const thread = channelMention(store.threads.startedBy(board.id) ?? board.channelId);
    return {
      board,
      say,
      title: matchNumber(match, say),
      stage: 0,
      pings: [],
      card({ anonymous }) {
        if (match.endedAt)
          return resultNoticeCard(store, anonymous ? withoutNames(match) : match, say, thread);
        const title = (anonymous ? matchNumber : matchTitle)(match, say);
        return { lines: [say('board.inThread', { title, thread })] };
      },
    };
  },
};
