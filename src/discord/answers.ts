import type { MessageComponentInteraction, RepliableInteraction } from 'discord.js';
import type { Board } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { means } from './api-errors.ts';
import { asReply } from './card.ts';
import { type Courier, isBehind } from './courier.ts';
import { Edition } from './edition.ts';

/** Shows boards in answer to interactions, which costs nothing of the rate limit. Needs the match's lock. */
export class Answers {
  constructor(
    private readonly store: Store,
    private readonly courier: Courier,
  ) {}

  /** Sends the board as a new message. */
  async reply(interaction: RepliableInteraction, matchId: number): Promise<void> {
    const edition = new Edition(this.store, matchId);
    const messageId = await interaction
      .reply({ ...asReply(edition.card({ withPicture: true })), withResponse: true })
      .then(({ resource }) => resource?.message?.id)
      // The reply may have landed although its answer was lost.
      .catch(async () => (await interaction.fetchReply()).id);
    if (!messageId) return;
    this.store.transaction(() => {
      this.adopt(edition, messageId);
      edition.markShown();
    });
  }

  /** Changes the tapped message, if that is the board and an edit will do. */
  async update(tap: MessageComponentInteraction, matchId: number, armed?: string): Promise<void> {
    if (isStray(tap, this.store.boards.get(matchId))) await this.settleStray(tap, matchId);
    const edition = new Edition(this.store, matchId);
    if (edition.board.messageId !== tap.message.id || this.courier.needsNewMessage(edition))
      return acknowledge(tap);
    await tap.update(asReply(edition.card({ withPicture: edition.hasNewPicture, armed })));
    if (isBehind(edition.board)) edition.markShown();
  }

  /** Of two boards, the newer stays. */
  private async settleStray(tap: MessageComponentInteraction, matchId: number): Promise<void> {
    this.store.boards.revise(matchId, 'picture');
    const edition = new Edition(this.store, matchId);
    const { channelId, messageId } = edition.board;
    if (tap.channelId === channelId && BigInt(tap.message.id) > BigInt(messageId ?? 0))
      return this.adopt(edition, tap.message.id);
    await tap.deferUpdate();
    await tap.deleteReply();
  }

  private adopt(edition: Edition, messageId: string): void {
    edition.markPosted(messageId, false);
    // The database remembers one old message, and that is now the board before this one.
    const { channelId, staleMessageId } = edition.board;
    if (staleMessageId) this.courier.sweepUp(channelId, staleMessageId);
  }
}

/** Leaves a tap answered, so that a follow-up can be sent. */
export async function acknowledge(tap: MessageComponentInteraction): Promise<void> {
  if (tap.replied || tap.deferred) return;
  try {
    await tap.deferUpdate();
  } catch (error) {
    if (!means(error, 'answerLanded')) throw error;
    tap.deferred = true;
  }
}

/** A crash or a lost answer between a post and its record leaves a board that we hear of when it is tapped. */
function isStray({ message }: MessageComponentInteraction, board: Board): boolean {
  // A thread shares its id with the message that it grew from.
  return ![board.messageId, board.staleMessageId, board.channelId].includes(message.id);
}
