import type { Client } from 'discord.js';
import { SECOND } from '../../durations.ts';
import type { Log } from '../../log.ts';
import { type Board, hasNewPicture } from '../../store/board-record.ts';
import type { Store } from '../../store/store.ts';
import { snapshotOf } from '../boards/kinds.ts';
import { type Card, contentOf } from '../cards/card.ts';
import { allCanSee } from '../rooms.ts';
import { isLasting, means, waitAskedBy } from './api-errors.ts';
import { recordMoved, recordPosted, recordShown } from './board-facts.ts';
import type { BoardSnapshot, CardOptions } from './board-snapshot.ts';
import type { ChannelRoutes } from './channel-routes.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import type { RecentMessages } from './recent-messages.ts';
import type { Recovery } from './recovery.ts';

/** Sends boards to their channels by the bot's own routes. Needs the board's lock, and a slot. */
export class ChannelDelivery {
  constructor(
    private readonly store: Store,
    private readonly routes: ChannelRoutes,
    private readonly recent: RecentMessages,
    private readonly recovery: Recovery,
    private readonly log: Log,
    private readonly client: Client,
  ) {}

  /** Whether an edit of the present message will not do. A ping or a move to the bottom never waits for a limit. */
  needsNewMessage({ board, pings, threadName }: BoardSnapshot): boolean {
    if (!board.messageId || threadName) return true;
    const isBuried = hasNewPicture(board) && this.recent.haveBuried(board);
    return (pings.length > 0 || isBuried) && !this.routes.isLimited('post', board.channelId);
  }

  /** Takes a board one step nearer to the database. Throws only what is worth another try. */
  async deliver(board: Board, isLastTry: boolean): Promise<void> {
    const snapshot = snapshotOf(this.store, board);
    const { messageId } = board;
    if (await this.recovery.isStillBlocked(snapshot)) return;
    if (!messageId && snapshot.tellsOf?.every((place) => !allCanSee(this.client, board, place)))
      return this.store.boards.remove(board.id);
    try {
      if (messageId && snapshot.threadName) await this.moveToThread(board, messageId, snapshot.threadName);
      else if (messageId && !this.needsNewMessage(snapshot)) await this.edit(snapshot, messageId);
      else await this.post(snapshot);
    } catch (error) {
      if (!isLasting(error) && !isLastTry) throw error;
      await this.recovery.afterRefusal(board.id, error);
    }
  }

  private async post(snapshot: BoardSnapshot): Promise<void> {
    const { board, stage } = snapshot;
    // The pings are for the message in the thread.
    const pings = snapshot.threadName ? [] : snapshot.pings;
    const nonce = [board.id, Math.floor(board.createdAt / SECOND), board.posts].map((part) =>
      part.toString(36),
    );
    const { sent: message, options } = await this.send(snapshot, { picture: 'new', pings }, async (card) => ({
      ...(await this.routes.post(board.channelId, card, nonce.join('.'))),
      wanted: contentOf(card),
    }));
    this.recovery.afterPost(message.id, () => {
      recordPosted(this.store, board, message.id, snapshot.threadName ? board.pingedStage : stage);
      // An earlier try may have landed with an older board. Then an edit must follow.
      if (message.content === message.wanted && !snapshot.threadName)
        recordShown(this.store, snapshot, options, message.id);
    });
  }

  private async edit(snapshot: BoardSnapshot, messageId: string): Promise<void> {
    const { board } = snapshot;
    try {
      const { options } = await this.send(
        snapshot,
        { picture: hasNewPicture(board) ? 'new' : 'kept' },
        (card) => this.routes.edit(board.channelId, messageId, card),
      );
      recordShown(this.store, snapshot, options);
    } catch (error) {
      if (means(error, 'messageGone')) return this.recovery.afterDeletion(messageId);
      if (!means(error, 'messageFrozen') && waitAskedBy(error) === 0) throw error;
      await this.routes.slot('urgent');
      const now = this.store.boards.find(board.id);
      if (now) await this.post(snapshotOf(this.store, now));
    }
  }

  private send<Sent>(snapshot: BoardSnapshot, wanted: CardOptions, request: (card: Card) => Promise<Sent>) {
    return sendWithFallbacks(wanted, this.log, async (options, isRetry) => {
      if (isRetry) await this.routes.slot('urgent');
      return request(snapshot.card(options));
    });
  }

  /** Whatever stands in the way of a thread, the match plays on in its channel. */
  private async moveToThread(board: Board, messageId: string, name: string): Promise<void> {
    const { store } = this;
    const hasThread = await this.routes.openThread(board.channelId, messageId, name).then(
      () => true,
      (error) => means(error, 'threadExists'),
    );
    store.transaction(() => {
      if (!store.boards.find(board.id)) return;
      store.boards.stopWantingThread(board.id);
      if (!hasThread) return;
      const starter = store.boards.add('threadStarter', board.subjectId, { ...board, wantsThread: false });
      store.boards.markPosted(starter.id, messageId, 0);
      store.threads.add(messageId, starter.id);
      recordMoved(store, board, messageId, board.channelId);
    });
  }
}
