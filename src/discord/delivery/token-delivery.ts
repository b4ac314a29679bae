import { type APIMessage, type Client, MessageFlags, Routes } from 'discord.js';
import type { Log } from '../../config/log.ts';
import type { Store } from '../../match/store.ts';
import { hasNewPicture, type LiveMessage } from '../../messages/live-message.ts';
import { isLasting } from '../api/api-errors.ts';
import { asMultipart } from '../api/multipart.ts';
import { asRequest } from '../cards/card.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import { recordShown } from './results.ts';
import type { SnapshotOf } from './snapshot.ts';

/** Whether the channel's routes cannot reach a message: it is private, or the bot is not there. */
export function isOnToken({ token, userId }: LiveMessage): boolean {
  return !!(token ?? userId);
}

/** What is stored for a post that is a follow-up. Any other is its token's `@original`, which Discord documents. */
export const followUpToken = (token: string, messageId: string) => `${token} ${messageId}`;

/** Edits live messages through the token of the last interaction with them. Needs the message's lock. */
export class TokenDelivery {
  constructor(
    private readonly store: Store,
    private readonly snapshotOf: SnapshotOf,
    private readonly client: Client,
    private readonly log: Log,
  ) {}

  /** Throws only what is worth another try. */
  async deliver(message: LiveMessage, isLastTry: boolean): Promise<void> {
    const snapshot = this.snapshotOf(message);
    if (!snapshot) return;
    const route = this.routeTo(message);
    try {
      if (route) {
        const { options } = await sendWithFallbacks(
          { picture: hasNewPicture(message) ? 'new' : 'kept' },
          this.log,
          async (tried) =>
            this.client.rest.patch(route, {
              ...asMultipart(await asRequest(snapshot.card(tried))),
              auth: false,
            }),
        );
        return await this.store.sharedUnsyncedTransaction(() => recordShown(this.store, snapshot, options));
      }
    } catch (error) {
      if (!isLasting(error) && !isLastTry) throw error;
    }
    if (message.userId) this.store.messages.remove(message.id);
    // A public message catches up with its next tap, which brings a new token.
    else recordShown(this.store, snapshot, { picture: 'none' });
  }

  /** Takes a private message away. */
  discard(message: LiveMessage): void {
    this.store.messages.remove(message.id);
    this.deletePost(message);
  }

  /** One that cannot be deleted is brought up to date if it is ever tapped. */
  deletePost(message: LiveMessage): void {
    const route = this.routeTo(message);
    if (route) this.client.rest.delete(route, { auth: false }).catch(() => {});
  }

  /** The public message that an interaction was answered with, if there is one and its token still reaches it. */
  async findAnswer(token: string): Promise<string | undefined> {
    const route = Routes.webhookMessage(this.client.application?.id ?? '', token);
    const answer = (await this.client.rest.get(route, { auth: false }).catch(() => {})) as
      | APIMessage
      | undefined;
    return (answer?.flags ?? 0) & MessageFlags.Ephemeral ? undefined : answer?.id;
  }

  private routeTo({ token, tokenExpiresAt }: LiveMessage) {
    const { application } = this.client;
    const isAlive = (tokenExpiresAt ?? 0) > Date.now();
    const [secret, followUpId] = token?.split(' ') ?? [];
    return secret && isAlive && application
      ? Routes.webhookMessage(application.id, secret, followUpId)
      : undefined;
  }
}
