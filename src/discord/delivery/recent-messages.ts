import { LRUCache } from 'lru-cache';
import { RECENT } from '../../lib/at-most.ts';
import type { LiveMessage } from '../../messages/live-message.ts';

/** About a phone's screen of chat. */
const MESSAGES_THAT_BURY = 5;

/** The ids of each channel's last few messages, and of the last ones deleted anywhere. */
export class RecentMessages {
  private readonly latest = new LRUCache<string, string[]>(RECENT);
  private readonly deleted = new LRUCache<string, true>({ max: 5000 });

  add(channelId: string, messageId: string): void {
    this.latest.set(
      channelId,
      [messageId, ...(this.latest.get(channelId) ?? [])].slice(0, MESSAGES_THAT_BURY),
    );
  }

  haveBuried({ channelId, messageId }: LiveMessage): boolean {
    const oldest = this.latest.get(channelId)?.[MESSAGES_THAT_BURY - 1];
    return !!oldest && !!messageId && BigInt(oldest) > BigInt(messageId);
  }

  addDeleted(messageId: string): void {
    this.deleted.set(messageId, true);
  }

  /** Another bot can delete a message before we have heard that it was posted. */
  wasDeleted(messageId: string): boolean {
    return this.deleted.has(messageId);
  }
}
