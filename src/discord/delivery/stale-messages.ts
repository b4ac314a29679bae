import type { Log } from '../../config/log.ts';
import type { Shards } from '../../db/shards.ts';
import { SECOND } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import type { StaleMessage } from '../../messages/stale-messages.ts';
import { isLasting, waitAskedBy } from '../api/api-errors.ts';
import type { ChannelRoutes } from '../api/channel-routes.ts';

/** Each waits twice as long as the last, so these span a day and a half. */
const MOST_TRIES = 17;

/** Deletes the messages that newer ones have replaced. No live message ever waits for it. */
export class StaleMessageSweeper {
  private readonly deleting = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly routes: ChannelRoutes,
    private readonly log: Log,
  ) {}

  sweep(shards: Shards): void {
    for (const message of this.store.staleMessages.due(shards, Date.now())) {
      if (this.deleting.has(message.messageId)) continue;
      this.deleting.add(message.messageId);
      this.delete(message)
        .catch((err) => this.log.debug({ err }, 'The deletion of an old message was not recorded'))
        .finally(() => this.deleting.delete(message.messageId));
    }
  }

  private async delete({ channelId, messageId, tries }: StaleMessage): Promise<void> {
    const { staleMessages, unsyncedTransaction } = this.store;
    await this.routes.slot('spare');
    const wait = await this.routes.delete(channelId, messageId).then(
      () => undefined,
      (error) => (isLasting(error) ? undefined : Math.max(waitAskedBy(error), SECOND * 2 ** tries)),
    );
    unsyncedTransaction(() =>
      wait && tries < MOST_TRIES
        ? staleMessages.postpone(messageId, Date.now() + wait)
        : staleMessages.remove(messageId),
    );
  }
}
