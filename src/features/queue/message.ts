import { speakOn } from '../../discord/cards/language.ts';
import type { BoardSubject } from '../../discord/delivery/snapshot.ts';
import { waitCard } from './cards.ts';
import { followCard } from './waiting.ts';

/** The card of someone in the queue. Nothing depends on it, so deleting it ends the wait. */
export const waitBoard: BoardSubject = {
  follow: followCard,

  snapshot(store, board) {
    const wait = store.waits.get(board.subjectId);
    const server = store.servers.get(board.serverId);
    const say = speakOn(board, server);
    const isNewlyAsked = wait.state === 'asked' && board.pingedTurn < wait.asks;
    return {
      board,
      say,
      title: say('queue.title'),
      stage: wait.asks,
      pings: isNewlyAsked && server.pings ? [wait.userId] : [],
      card: (options) => waitCard(store, wait, say, options),
    };
  },
};
