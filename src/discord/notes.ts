import { type REST, type RepliableInteraction, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../durations.ts';

/** A private message can be deleted only through its interaction's token, which lasts 15 minutes. */
const TOKEN_LIFE = 14 * MINUTE;

export type NoteKind = 'receipt' | 'refusal';

/** Each person's last private note of each kind in a channel, so that the next replaces it rather than piling up. */
export class Notes {
  private readonly latest = new LRUCache<string, { token: string; messageId: string }>({
    max: 20_000,
    ttl: TOKEN_LIFE,
  });

  constructor(private readonly rest: REST) {}

  /** Remembers a note that has just been sent, and deletes the one before it. */
  async supersede(interaction: RepliableInteraction, kind: NoteKind, messageId: string): Promise<void> {
    const { applicationId, channelId, user, token } = interaction;
    const key = [channelId, user.id, kind].join();
    const last = this.latest.get(key);
    if (last?.messageId === messageId) return;
    this.latest.set(key, { token, messageId });
    if (!last) return;
    // One that stays is only clutter, whatever the reason, and the new one has been sent.
    await this.rest
      .delete(Routes.webhookMessage(applicationId, last.token, last.messageId), { auth: false })
      .catch(() => {});
  }
}
