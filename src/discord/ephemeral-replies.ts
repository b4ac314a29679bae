import { type REST, type RepliableInteraction, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { RECENT } from '../lib/at-most.ts';
import { TOKEN_LIFE } from './api/answers.ts';

interface Note {
  readonly applicationId: string;
  readonly token: string;
  readonly messageId: string;
}

/**
 * Each person's last private note in a channel. It is deleted when the next one comes, or just before its token
 * expires, so that notes never pile up and push the board off a phone.
 */
export class EphemeralReplies {
  private readonly latest = new LRUCache<string, Note>({
    ...RECENT,
    ttl: TOKEN_LIFE,
    ttlAutopurge: true,
    dispose: (note, _, reason) => reason === 'expire' && this.delete(note),
  });

  constructor(private readonly rest: REST) {}

  /** Deletes the person's last note. With `messageId`, that message is their note from now on. */
  async replace(interaction: RepliableInteraction, messageId?: string): Promise<void> {
    const { applicationId, channelId, user, token } = interaction;
    const key = `${channelId} ${user.id}`;
    const last = this.latest.get(key);
    if (last?.messageId === messageId) return;
    this.latest.set(key, messageId ? { applicationId, token, messageId } : undefined);
    if (last) await this.delete(last);
  }

  /** For a note that has been changed into something that should stay. */
  keep({ channelId, user }: RepliableInteraction, messageId: string): void {
    const key = `${channelId} ${user.id}`;
    if (this.latest.get(key)?.messageId === messageId) this.latest.delete(key);
  }

  /** One that stays is only clutter, whatever the reason. */
  private async delete({ applicationId, token, messageId }: Note): Promise<void> {
    await this.rest
      .delete(Routes.webhookMessage(applicationId, token, messageId), { auth: false })
      .catch(() => {});
  }
}
