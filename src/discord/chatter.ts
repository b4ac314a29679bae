import { LRUCache } from 'lru-cache';
import type { Board } from '../store/records.ts';

/** About a phone's screen of chat. */
const MESSAGES_THAT_BURY = 5;

/** The ids of each channel's last few messages, which is all that it takes to tell a buried board. */
export class Chatter {
  private readonly latest = new LRUCache<string, string[]>({ max: 20_000 });

  hear(channelId: string, messageId: string): void {
    this.latest.set(
      channelId,
      [messageId, ...(this.latest.get(channelId) ?? [])].slice(0, MESSAGES_THAT_BURY),
    );
  }

  hasBuried({ channelId, messageId }: Board): boolean {
    const oldest = this.latest.get(channelId)?.[MESSAGES_THAT_BURY - 1];
    return !!oldest && !!messageId && BigInt(oldest) > BigInt(messageId);
  }
}
