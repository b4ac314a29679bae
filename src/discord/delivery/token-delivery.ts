import { type Client, Routes } from 'discord.js';
import { MINUTE } from '../../lib/durations.ts';
import type { Log } from '../../log.ts';
import type { Store } from '../../match/store.ts';
import { hasNewPicture, type LiveMessage } from '../../messages/live-message.ts';
import { asRequest } from '../cards/card.ts';
import { isLasting } from './api-errors.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import { recordShown } from './results.ts';

/** Discord gives an interaction's token 15 minutes. */
export const TOKEN_LIFE = 14 * MINUTE;

/** Whether the channel's routes cannot reach a board: it is private, or the bot is not there. */
export function isOnToken({ token, userId }: LiveMessage): boolean {
  return !!(token ?? userId);
}

/** Edits boards through the token of the last interaction with them. Needs the board's lock. */
export class TokenDelivery {
  constructor(
    private readonly store: Store,
    private readonly client: Client,
    private readonly log: Log,
  ) {}

  /** Throws only what is worth another try. */
  async deliver(board: LiveMessage, isLastTry: boolean): Promise<void> {
    const snapshot = snapshotOf(this.store, board);
    const route = this.routeTo(board);
    try {
      if (route) {
        const { options } = await sendWithFallbacks(
          { picture: hasNewPicture(board) ? 'new' : 'kept' },
          this.log,
          async (tried) =>
            this.client.rest.patch(route, { ...(await asRequest(snapshot.card(tried))), auth: false }),
        );
        return recordShown(this.store, snapshot, options);
      }
    } catch (error) {
      if (!isLasting(error) && !isLastTry) throw error;
    }
    if (board.userId) this.store.messages.remove(board.id);
    // A public board catches up with its next tap, which brings a new token.
    else recordShown(this.store, snapshot, { picture: 'none' });
  }

  /** Takes a private board away. If its message cannot be deleted, that is only clutter. */
  discard(board: LiveMessage): void {
    this.store.messages.remove(board.id);
    const route = this.routeTo(board);
    if (route) this.client.rest.delete(route, { auth: false }).catch(() => {});
  }

  private routeTo({ token, tokenExpiresAt }: LiveMessage) {
    const { application } = this.client;
    const isAlive = (tokenExpiresAt ?? 0) > Date.now();
    return token && isAlive && application ? Routes.webhookMessage(application.id, token) : undefined;
  }
}
