import type { Client } from 'discord.js';
import { SECOND } from '../../lib/durations.ts';
import type { Log } from '../../log.ts';
import type { Store } from '../../match/store.ts';
import { hasNewPicture, type LiveMessage } from '../../messages/live-message.ts';
import { type Card, contentOf } from '../cards/card.ts';
import { isLasting, means, waitAskedBy } from './api-errors.ts';
import type { ChannelRoutes } from './channel-routes.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import type { RecentMessages } from './recent-messages.ts';
import type { Recovery } from './recovery.ts';
import { recordMoved, recordPosted, recordShown } from './results.ts';
import { allCanSee } from './rooms.ts';
import type { CardOptions, Snapshot } from './snapshot.ts';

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
  needsNewMessage({ board, pings, threadName }: Snapshot): boolean {
    if (!board.messageId || threadName) return true;
    const isBuried = hasNewPicture(board) && this.recent.haveBuried(board);
    return (pings.length > 0 || isBuried) && !this.routes.isLimited('post', board.channelId);
  }

  /** Takes a board one step nearer to the database. Throws only what is worth another try. */
  async deliver(board: LiveMessage, isLastTry: boolean): Promise<void> {
    const snapshot = snapshotOf(this.store, board);
    const { messageId } = board;
    if (await this.recovery.isStillBlocked(snapshot)) return;
    if (!messageId && snapshot.tellsOf?.every((place) => !allCanSee(this.client, board, place)))
      return this.store.messages.remove(board.id);
    try {
      if (messageId && snapshot.threadName) await this.moveToThread(board, messageId, snapshot.threadName);
      else if (messageId && !this.needsNewMessage(snapshot)) await this.edit(snapshot, messageId);
      else await this.post(snapshot);
    } catch (error) {
      if (!isLasting(error) && !isLastTry) throw error;
      await this.recovery.afterRefusal(board.id, error);
    }
  }

  private async post(snapshot: Snapshot): Promise<void> {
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
      recordPosted(this.store, board, message.id, snapshot.threadName ? board.pingedTurn : stage);
      // An earlier try may have landed with an older board. Then an edit must follow.
      if (message.content === message.wanted && !snapshot.threadName)
        recordShown(this.store, snapshot, options, message.id);
    });
  }

  private async edit(snapshot: Snapshot, messageId: string): Promise<void> {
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
      const now = this.store.messages.find(board.id);
      if (now) await this.post(snapshotOf(this.store, now));
    }
  }

  private send<Sent>(snapshot: Snapshot, wanted: CardOptions, request: (card: Card) => Promise<Sent>) {
    return sendWithFallbacks(wanted, this.log, async (options, isRetry) => {
      if (isRetry) await this.routes.slot('urgent');
      return request(snapshot.card(options));
    });
  }

  /** Whatever stands in the way of a thread, the match plays on in its channel. */
  private async moveToThread(board: LiveMessage, messageId: string, name: string): Promise<void> {
    const { store } = this;
    const hasThread = await this.routes.openThread(board.channelId, messageId, name).then(
      () => true,
      (error) => means(error, 'threadExists'),
    );
    store.transaction(() => {
      if (!store.messages.find(board.id)) return;
      store.messages.stopWantingThread(board.id);
      if (!hasThread) return;
      const starter = store.messages.add('threadStarter', board.subjectId, { ...board, wantsThread: false });
      store.messages.markPosted(starter.id, messageId, 0);
      store.threads.add(messageId, starter.id);
      recordMoved(store, board, messageId, board.channelId);
    });
  }
}
