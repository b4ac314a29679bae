import { setTimeout as sleep } from 'node:timers/promises';
import type { MessageComponentInteraction, RepliableInteraction } from 'discord.js';
import { MINUTE, SECOND } from '../durations.ts';
import type { Log } from '../log.ts';
import { pause } from '../match/deadlines.ts';
import type { Store } from '../store/store.ts';
import { waitUntil } from '../wait-until.ts';
import { asReply } from './card.ts';
import type { Channels } from './channels.ts';
import { type Courier, isBehind } from './courier.ts';
import { Edition } from './edition.ts';
import { Locks } from './locks.ts';

/** How long an interaction waits, for bots or for its board, of the 3 s in which it must be answered. */
export const PATIENCE = 1.5 * SECOND;

const FIRST_RETRY = 0.5 * SECOND;
const SLOWEST_RETRY = MINUTE;

/**
 * Makes each match's message catch up with the database. A match has one request in flight at a time, so that
 * none can overtake another, and whatever fails is left in the database as a board that is behind.
 */
export class Publisher {
  private readonly locks = new Locks();
  private readonly publishing = new Set<number>();
  private isStopped = false;

  constructor(
    private readonly store: Store,
    private readonly courier: Courier,
    private readonly channels: Channels,
    private readonly log: Log,
  ) {}

  /** Has a board brought up to date through its channel, if it is behind. Calls that pile up are merged. */
  publish(matchId: number): void {
    if (this.publishing.has(matchId)) return;
    this.publishing.add(matchId);
    void this.catchUp(matchId);
  }

  /** Sends a board again although it is thought to be shown. */
  refresh(matchId: number): void {
    this.store.boards.revise(matchId, 'picture');
    this.publish(matchId);
  }

  private async catchUp(matchId: number): Promise<void> {
    for (let retry = FIRST_RETRY; ; ) {
      try {
        await this.locks.released(matchId);
        if (this.isStopped || !isBehind(this.store.boards.get(matchId))) break;
        await this.channels.slot();
        await this.locks.hold(matchId, () => this.courier.deliver(matchId));
        retry = FIRST_RETRY;
      } catch (err) {
        if (this.isStopped || !this.store.matches.find(matchId)) break;
        this.log.warn({ err, matchId, retry }, 'A board was not delivered');
        await sleep(retry, undefined, { ref: false });
        retry = Math.min(2 * retry, SLOWEST_RETRY);
      }
    }
    this.publishing.delete(matchId);
  }

  /** Answers an interaction with a match's board, as a new message that replaces any that it had. */
  async answerWithBoard(interaction: RepliableInteraction, matchId: number): Promise<boolean> {
    const send = async () => {
      const edition = new Edition(this.store, matchId);
      const messageId = await interaction
        .reply({ ...asReply(edition.card({ withPicture: true })), withResponse: true })
        .then(({ resource }) => resource?.message?.id)
        // The reply may have landed although its answer was lost.
        .catch(async () => (await interaction.fetchReply()).id);
      if (!messageId) return;
      this.store.transaction(() => {
        edition.markPosted(messageId, false);
        edition.markShown();
      });
    };
    return this.answering(matchId, send, Date.now() + PATIENCE);
  }

  /** Answers a tap on a board with the board as it now is, in one request if it can. */
  async answerTap(
    tap: MessageComponentInteraction,
    matchId: number,
    { armed, after }: { armed?: string; after?: Promise<void> } = {},
  ): Promise<void> {
    const giveUpAt = Date.now() + PATIENCE;
    const send = async () => {
      if (after) await waitUntil(giveUpAt, after);
      const edition = new Edition(this.store, matchId);
      const { messageId, staleMessageId, channelId } = edition.board;
      // A thread shares its id with the message that it grew from.
      if (![messageId, staleMessageId, channelId].includes(tap.message.id))
        return this.dismissStray(tap, matchId);
      if (messageId !== tap.message.id || this.courier.needsNewMessage(edition))
        return void (await tap.deferUpdate());
      await tap.update(asReply(edition.card({ withPicture: edition.hasNewPicture, armed })));
      if (isBehind(edition.board)) edition.markShown();
    };
    if (!(await this.answering(matchId, send, giveUpAt))) await tap.deferUpdate();
  }

  /** Returns whether `send` was tried. If it fails, the board is still behind and goes by the channel. */
  private async answering(matchId: number, send: () => Promise<void>, giveUpAt: number): Promise<boolean> {
    const logged = () =>
      send().catch((err) => this.log.warn({ err, matchId }, 'An answer with a board failed'));
    const wasTried = await this.locks.hold(matchId, logged, giveUpAt);
    this.publish(matchId);
    return wasTried;
  }

  /** A crash between a post and its record leaves a second board, which we hear of only when it is tapped. */
  private async dismissStray(tap: MessageComponentInteraction, matchId: number): Promise<void> {
    await tap.deferUpdate();
    this.store.boards.revise(matchId, 'picture');
    await tap.deleteReply();
  }

  /** Stops a match's clock for want of a permission, and says so on its board. */
  pauseForPermission(matchId: number): void {
    if (this.store.boards.get(matchId).paused) return;
    pause(this.store, matchId);
    this.locks
      .hold(matchId, () => this.courier.announcePause(matchId))
      .catch((err) => this.log.warn({ err, matchId }, 'A pause was not announced'));
  }

  /** Starts nothing more, and settles when the requests in flight have. */
  stop(): Promise<unknown> {
    this.isStopped = true;
    this.channels.stop();
    return this.locks.allReleased();
  }
}
