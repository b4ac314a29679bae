import type { MessageComponentInteraction, RepliableInteraction } from 'discord.js';
import type { Log } from '../../config/log.ts';
import type { Store } from '../../match/store.ts';
import { hasNewPicture, type LiveMessage } from '../../messages/live-message.ts';
import { acknowledge, replyWith, TOKEN_LIFE, updateWith } from '../api/answers.ts';
import { isLasting, means } from '../api/api-errors.ts';
import type { ChannelDelivery } from './channel-delivery.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import type { Recovery } from './recovery.ts';
import { recordPosted, recordShown } from './results.ts';
import type { SnapshotOf } from './snapshot.ts';
import { followUpToken, isOnToken, type TokenDelivery } from './token-delivery.ts';

/** Shows live messages in answer to interactions, which costs nothing of the rate limit. Needs the message's lock. */
export class InteractionDelivery {
  constructor(
    private readonly store: Store,
    private readonly snapshotOf: SnapshotOf,
    private readonly channel: ChannelDelivery,
    private readonly token: TokenDelivery,
    private readonly recovery: Recovery,
    private readonly log: Log,
  ) {}

  /** Posts it as the reply. Returns whether there was anything to post. */
  async reply(interaction: RepliableInteraction, { id, userId }: LiveMessage): Promise<boolean> {
    const { messages, unsyncedTransaction } = this.store;
    if (!userId && !interaction.deferred)
      unsyncedTransaction(() => messages.beginAnswer(id, interaction.token));
    return this.post(interaction, messages.get(id));
  }

  /** Takes up the post of a reply that was never recorded, before another is made beside it. */
  async recoverReply(message: LiveMessage, token: string): Promise<void> {
    const { store } = this;
    const messageId = await this.token.findAnswer(token);
    store.transaction(() => {
      store.messages.endAnswer(message.id);
      // A reply that failed may have given way to a silent answer, whose message is the tapped one.
      if (!messageId || store.messages.shownBy(messageId)) return;
      this.replacePost({ token }, message, messageId);
      store.messages.reviseOne(message.id, 'picture');
    });
  }

  private async post(interaction: RepliableInteraction, message: LiveMessage): Promise<boolean> {
    const { store } = this;
    const snapshot = this.snapshotOf(message);
    if (!snapshot) return false;
    const fillsPlaceholder = interaction.ephemeral && !interaction.replied && !!message.userId;
    const { sent: messageId, options } = await sendWithFallbacks({ picture: 'new' }, this.log, (tried) =>
      replyWith(interaction, snapshot.card(tried), !!message.userId).catch(async (error) => {
        if (isLasting(error) && !means(error, 'answerLanded')) throw error;
        // The reply may have landed although its answer was lost.
        return (await interaction.fetchReply()).id;
      }),
    );
    if (!messageId) return true;
    this.recovery.afterPost(messageId, () => {
      // A reply that had to wait is a follow-up, unless it filled its own placeholder.
      const isFollowUp = interaction.deferred && !fillsPlaceholder;
      const token = isFollowUp ? followUpToken(interaction.token, messageId) : interaction.token;
      this.replacePost({ token }, message, messageId);
      // It must still move to its thread.
      if (!snapshot.threadName) recordShown(store, snapshot, options, messageId);
    });
    return true;
  }

  /**
   * Changes the tapped message, if that is the live one and an edit will do. `tapped` is as the tap found it. Returns
   * whether it now shows all that the database held when this began.
   */
  async update(tap: MessageComponentInteraction, tapped: LiveMessage): Promise<boolean> {
    let message = this.store.messages.get(tapped.id);
    if (message.messageId !== tap.message.id) {
      if (message.token && !this.store.messages.shownBy(tap.message.id)) return this.takeOver(tap, message);
      await this.settleStray(tap, message);
      message = this.store.messages.get(tapped.id);
    }
    if (message.messageId !== tap.message.id || tap.replied) return false;
    if (message.revision === message.shownRevision) {
      if (!isOnToken(message)) return true;
      // Its last token may have expired, and the change that this tap led to is yet to come.
      await acknowledge(tap);
      this.renewToken(tap, message);
      return true;
    }
    const snapshot = this.snapshotOf(message);
    if (!snapshot || (!isOnToken(message) && this.channel.needsNewMessage(snapshot))) return false;

    // The tap names the picture that its message had, which may have been replaced since.
    const keepsPicture = !hasNewPicture(tapped) && message.pictureRevision === tapped.pictureRevision;
    const { options } = await sendWithFallbacks(
      { picture: keepsPicture ? 'kept' : 'new' },
      this.log,
      (tried) => updateWith(tap, snapshot.card(tried)),
    );
    await this.store.sharedUnsyncedTransaction(() => {
      this.renewToken(tap, message);
      recordShown(this.store, snapshot, options);
    });
    return true;
  }

  /** With no bot there, the post that is tapped may be the only one in reach. So it becomes the live one. */
  private async takeOver(tap: MessageComponentInteraction, message: LiveMessage): Promise<boolean> {
    const snapshot = this.snapshotOf(message);
    if (!snapshot || tap.replied) return false;
    const { options } = await sendWithFallbacks({ picture: 'new' }, this.log, (tried) =>
      updateWith(tap, snapshot.card(tried)),
    );
    this.recovery.afterPost(tap.message.id, () => {
      this.replacePost(tap, message, tap.message.id);
      recordShown(this.store, snapshot, options, tap.message.id);
    });
    return true;
  }

  private replacePost(interaction: { token: string }, message: LiveMessage, messageId: string): void {
    recordPosted(this.store, message, messageId);
    this.renewToken(interaction, message);
    if (message.messageId) this.token.deletePost(message);
  }

  private renewToken({ token }: { token: string }, message: LiveMessage): void {
    if (isOnToken(message)) this.store.messages.setToken(message.id, token, Date.now() + TOKEN_LIFE);
  }

  /**
   * A crash or a lost answer between a post and its record leaves a second message, which we hear of when it is
   * tapped. The newer of the two stays.
   */
  private async settleStray(tap: MessageComponentInteraction, message: LiveMessage): Promise<void> {
    const { store } = this;
    const { id } = tap.message;
    if (store.messages.shownBy(id) || store.staleMessages.has(id)) return;
    store.messages.reviseOne(message.id, 'picture');
    if (tap.channelId === message.channelId && BigInt(id) > BigInt(message.messageId ?? 0))
      return recordPosted(store, message, id);
    await acknowledge(tap);
    await tap.deleteReply();
  }
}
