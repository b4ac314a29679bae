import { type MessageComponentInteraction, MessageFlags, type RepliableInteraction } from 'discord.js';
import type { Log } from '../../log.ts';
import type { Store } from '../../match/store.ts';
import { hasNewPicture, type LiveMessage } from '../../messages/live-message.ts';
import { asReply } from '../cards/card.ts';
import { isLasting, means } from './api-errors.ts';
import type { ChannelDelivery } from './channel-delivery.ts';
import { sendWithFallbacks } from './fallbacks.ts';
import type { Recovery } from './recovery.ts';
import { recordPosted, recordShown } from './results.ts';
import { isOnToken, TOKEN_LIFE } from './token-delivery.ts';

/** Shows boards in answer to interactions, which costs nothing of the rate limit. Needs the board's lock. */
export class InteractionDelivery {
  constructor(
    private readonly store: Store,
    private readonly channel: ChannelDelivery,
    private readonly recovery: Recovery,
    private readonly log: Log,
  ) {}

  /** Sends the board as a new message. */
  async reply(interaction: RepliableInteraction, board: LiveMessage): Promise<void> {
    const { store } = this;
    const snapshot = snapshotOf(store, board);
    const flags = board.userId ? MessageFlags.Ephemeral : undefined;
    const { sent: messageId, options } = await sendWithFallbacks(
      { picture: 'new' },
      this.log,
      async (tried) =>
        interaction.reply({ ...(await asReply(snapshot.card(tried))), flags, withResponse: true }).then(
          ({ resource }) => resource?.message?.id,
          async (error) => {
            if (isLasting(error) && !means(error, 'answerLanded')) throw error;
            // The reply may have landed although its answer was lost.
            return (await interaction.fetchReply()).id;
          },
        ),
    );
    if (!messageId) return;
    this.recovery.afterPost(messageId, () => {
      recordPosted(store, board, messageId);
      this.renewToken(interaction, board);
      // It must still move to its thread.
      if (!snapshot.threadName) recordShown(store, snapshot, options, messageId);
    });
  }

  /** Changes the tapped message, if that is the board and an edit will do. `tapped` is the board as the tap found it. */
  async update(tap: MessageComponentInteraction, tapped: LiveMessage): Promise<void> {
    let board = this.store.messages.get(tapped.id);
    if (board.messageId !== tap.message.id) {
      await this.settleStray(tap, board);
      board = this.store.messages.get(tapped.id);
    }
    const snapshot = snapshotOf(this.store, board);
    const isCurrent = board.revision === board.shownRevision;
    if (board.messageId !== tap.message.id) return;
    if (isCurrent && isOnToken(board)) {
      // Its last token may have expired, and the change that this tap led to is yet to come.
      await acknowledge(tap);
      this.renewToken(tap, board);
    }
    if (isCurrent) return;
    if (!isOnToken(board) && this.channel.needsNewMessage(snapshot)) return;

    // The tap names the picture that its message had, which may have been replaced since.
    const keepsPicture = !hasNewPicture(tapped) && board.pictureRevision === tapped.pictureRevision;
    const { options } = await sendWithFallbacks(
      { picture: keepsPicture ? 'kept' : 'new' },
      this.log,
      async (tried) => tap.update(await asReply(snapshot.card(tried), tap.message)),
    );
    this.renewToken(tap, board);
    await this.store.sharedUnsyncedTransaction(() => recordShown(this.store, snapshot, options));
  }

  private renewToken(
    { token }: RepliableInteraction | MessageComponentInteraction,
    board: LiveMessage,
  ): void {
    if (isOnToken(board)) this.store.messages.setToken(board.id, token, Date.now() + TOKEN_LIFE);
  }

  /**
   * A crash or a lost answer between a post and its record leaves a second message, which we hear of when it is
   * tapped. The newer of the two stays.
   */
  private async settleStray(tap: MessageComponentInteraction, board: LiveMessage): Promise<void> {
    const { store } = this;
    const { id } = tap.message;
    if (store.messages.shownBy(id) || store.staleMessages.has(id)) return;
    store.messages.reviseOne(board.id, 'picture');
    if (tap.channelId === board.channelId && BigInt(id) > BigInt(board.messageId ?? 0))
      return recordPosted(store, board, id);
    await acknowledge(tap);
    await tap.deleteReply();
  }
}

/** Answers an interaction with nothing yet: a tap silently, anything else with a private placeholder. */
export async function acknowledge(
  interaction: RepliableInteraction | MessageComponentInteraction,
  { withPlaceholder = false } = {},
): Promise<void> {
  if (interaction.replied || interaction.deferred) return;
  const isSilent = interaction.isMessageComponent() && !withPlaceholder;
  try {
    await (isSilent ? interaction.deferUpdate() : interaction.deferReply({ flags: MessageFlags.Ephemeral }));
  } catch (error) {
    if (!means(error, 'answerLanded')) throw error;
    // The library would refuse to follow up an answer that it never heard of.
    interaction.deferred = true;
    interaction.ephemeral = !isSilent;
  }
}
