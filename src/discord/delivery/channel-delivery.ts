import type { Client } from 'discord.js';
import type { Log } from '../../config/log.ts';
import { SECOND } from '../../lib/durations.ts';
import { applyDeliveryResult } from '../../match/follow-delivery.ts';
import type { Store } from '../../match/store.ts';
import { hasNewPicture, type LiveMessage } from '../../messages/live-message.ts';
import { isLasting, means, waitAskedBy } from '../api/api-errors.ts';
import type { ChannelRoutes } from '../api/channel-routes.ts';
import { type Card, contentOf } from '../cards/card.ts';
import { allCanSee } from '../channels/visibility.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import type { RecentMessages } from './recent-messages.ts';
import type { Recovery } from './recovery.ts';
import { recordMoved, recordPosted, recordShown } from './results.ts';
import type { CardOptions, Snapshot, SnapshotOf } from './snapshot.ts';

/** Any other, such as a result that has been seen, must not come down under newer boards. */
function isAwaited({ message, dependents, turn }: Snapshot): boolean {
  return !!dependents || message.shownTurn !== turn;
}

/** Sends live messages to their channels by the bot's own routes. Needs the message's lock, and a slot. */
export class ChannelDelivery {
  constructor(
    private readonly store: Store,
    private readonly snapshotOf: SnapshotOf,
    private readonly routes: ChannelRoutes,
    private readonly recent: RecentMessages,
    private readonly recovery: Recovery,
    private readonly log: Log,
    private readonly client: Client,
  ) {}

  /** Whether an edit will not do. A ping or a move to the bottom never waits for a limit. */
  needsNewMessage(snapshot: Snapshot): boolean {
    const { message, pings, threadName } = snapshot;
    if (!message.messageId || threadName) return true;
    const isBuried = hasNewPicture(message) && isAwaited(snapshot) && this.recent.haveBuried(message);
    return (pings.length > 0 || isBuried) && !this.routes.isLimited('post', message.channelId);
  }

  /** Takes a message one step nearer to the database. Throws only what is worth another try. */
  async deliver(message: LiveMessage, isLastTry: boolean): Promise<void> {
    const snapshot = this.snapshotOf(message);
    const { messageId } = message;
    if (!snapshot || (await this.recovery.isStillBlocked(snapshot))) return;
    if (!messageId && snapshot.tellsOf?.every((place) => !allCanSee(this.client, message, place)))
      return this.store.messages.remove(message.id);
    try {
      if (messageId && snapshot.threadName) await this.moveToThread(message, messageId, snapshot.threadName);
      else if (messageId && !this.needsNewMessage(snapshot)) await this.edit(snapshot, messageId);
      else await this.post(snapshot);
    } catch (error) {
      if (!isLasting(error) && !isLastTry) throw error;
      await this.recovery.afterRefusal(message.id, error);
    }
  }

  private async post(snapshot: Snapshot): Promise<void> {
    const { message, turn } = snapshot;
    // The pings are for the message in the thread.
    const pings = snapshot.threadName ? [] : snapshot.pings;
    const nonce = [message.id, Math.floor(message.createdAt / SECOND), message.posts].map((part) =>
      part.toString(36),
    );
    const { sent, options } = await this.send(snapshot, { picture: 'new', pings }, async (card) => ({
      ...(await this.routes.post(message.channelId, card, nonce.join('.'))),
      wanted: contentOf(card),
    }));
    this.recovery.afterPost(sent.id, () => {
      recordPosted(this.store, message, sent.id, snapshot.threadName ? message.pingedTurn : turn);
      // An earlier try may have landed with an older card. Then an edit must follow.
      if (sent.content === sent.wanted && !snapshot.threadName)
        recordShown(this.store, snapshot, options, sent.id);
    });
  }

  private async edit(snapshot: Snapshot, messageId: string): Promise<void> {
    const { message } = snapshot;
    try {
      const { options } = await this.send(
        snapshot,
        { picture: hasNewPicture(message) ? 'new' : 'kept' },
        (card) => this.routes.edit(message.channelId, messageId, card),
      );
      await this.store.sharedUnsyncedTransaction(() => recordShown(this.store, snapshot, options));
    } catch (error) {
      if (means(error, 'messageGone')) return this.recovery.afterDeletion(messageId);
      if (!means(error, 'messageFrozen') && waitAskedBy(error) === 0) throw error;
      if (waitAskedBy(error) > 0 && !isAwaited(snapshot))
        return this.store.messages.postpone(message.id, Date.now() + waitAskedBy(error));
      await this.routes.slot('urgent');
      const now = this.store.messages.find(message.id);
      const latest = now && this.snapshotOf(now);
      if (latest) await this.post(latest);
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
      applyDeliveryResult(store, starter);
    });
  }
}
