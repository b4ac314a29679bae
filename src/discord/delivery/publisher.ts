import { setTimeout as sleep } from 'node:timers/promises';
import type { MessageComponentInteraction, RepliableInteraction } from 'discord.js';
import { SECOND } from '../../lib/durations.ts';
import { waitUntil } from '../../lib/wait-until.ts';
import type { Log } from '../../log.ts';
import type { Store } from '../../match/store.ts';
import { isDue, type LiveMessage } from '../../messages/live-message.ts';
import type { ChannelDelivery } from './channel-delivery.ts';
import type { ChannelRoutes } from './channel-routes.ts';
import type { DiscordClock } from './discord-clock.ts';
import { acknowledge, type InteractionDelivery } from './interaction-delivery.ts';
import { Locks } from './locks.ts';
import type { Recovery } from './recovery.ts';
import { isOnToken, type TokenDelivery } from './token-delivery.ts';

/** The age up to which an interaction waits, for bots or for its board, of the 3 s in which it must be answered. */
const LONGEST_ANSWER_WAIT = 1.5 * SECOND;

const FIRST_RETRY = 0.5 * SECOND;
const SLOWEST_RETRY = 30 * SECOND;

/** After so many failures, which take about 15 s, a board counts as blocked and its players are told. */
const MOST_FAILURES = 5;

/** The three ways by which a board can be sent. */
export interface Deliveries {
  readonly channel: ChannelDelivery;
  readonly token: TokenDelivery;
  readonly interaction: InteractionDelivery;
}

/**
 * Makes each board's message catch up with the database. A board has one request in flight at a time, so that
 * none can overtake another, and whatever fails is left in the database as a board that is behind.
 */
export class Publisher {
  private readonly locks = new Locks<number>();
  private readonly channelLocks = new Locks<string>();
  private readonly publishing = new Set<number>();
  private isStopped = false;

  constructor(
    private readonly store: Store,
    private readonly deliveries: Deliveries,
    private readonly routes: ChannelRoutes,
    private readonly recovery: Recovery,
    private readonly discordClock: DiscordClock,
    private readonly log: Log,
  ) {}

  /** Has a board brought up to date, if it is behind. Calls that pile up are merged. */
  publish(boardId: number): void {
    if (this.publishing.has(boardId)) return;
    this.publishing.add(boardId);
    void this.catchUp(boardId);
  }

  private async catchUp(boardId: number): Promise<void> {
    for (let failures = 0; ; ) {
      try {
        // Answers go first: they carry the board for free.
        await this.locks.idle(boardId);
        const board = this.dueBoard(boardId);
        if (!board) break;
        // A write first: on a full disk, each try would be another message that cannot be recorded.
        if (failures > 0) this.store.messages.reviseOne(boardId, 'words');
        await this.deliver(board, failures >= MOST_FAILURES || !!board.blockedBy);
        failures = 0;
      } catch (err) {
        if (this.isStopped) break;
        this.log.warn({ err, boardId, failures }, 'A board was not delivered');
        await sleep(Math.min(FIRST_RETRY * 2 ** failures++, SLOWEST_RETRY), undefined, { ref: false });
      }
    }
    this.publishing.delete(boardId);
  }

  private dueBoard(boardId: number): LiveMessage | undefined {
    if (this.isStopped) return undefined;
    this.recovery.recordPosts();
    const board = this.store.messages.find(boardId);
    return board && isDue(board) ? board : undefined;
  }

  /** Boards queue for their channel's own limit here, undrawn and unlocked, so that taps can still change them. */
  private deliver(queued: LiveMessage, isLastTry: boolean): Promise<unknown> {
    const deliverBy = (way: 'channel' | 'token') =>
      this.locks.hold(queued.id, async () => {
        const board = this.dueBoard(queued.id);
        if (board) await this.deliveries[way].deliver(board, isLastTry);
      });
    if (isOnToken(queued)) return deliverBy('token');
    return this.channelLocks.hold(queued.channelId, async () => {
      await this.routes.slot();
      await deliverBy('channel');
    });
  }

  /** When, by `performance.now()`, an interaction must stop waiting and be answered with what there is. */
  lastWaitFor({ id }: { id: string }): number {
    return performance.now() + LONGEST_ANSWER_WAIT - this.discordClock.ageOf(id);
  }

  /** Answers an interaction with a board, as a new message that replaces any that it had. Returns whether it did. */
  answerWith(interaction: RepliableInteraction, boardId: number): Promise<boolean> {
    return this.answering(boardId, this.lastWaitFor(interaction), () =>
      this.deliveries.interaction.reply(interaction, this.store.messages.get(boardId)),
    );
  }

  /**
   * Answers a tap on a board with the board as it is `after` some work, in one request if it can. `tapped` must
   * have been read before the tap changed anything.
   */
  async answerTap(
    tap: MessageComponentInteraction,
    tapped: LiveMessage,
    after?: Promise<void>,
  ): Promise<void> {
    const giveUpAt = this.lastWaitFor(tap);
    await this.answering(tapped.id, giveUpAt, async () => {
      if (after) await waitUntil(giveUpAt, after);
      await this.deliveries.interaction.update(tap, tapped);
    });
    await acknowledge(tap);
  }

  /** If `send` fails, or never gets the lock, the board is still behind and goes by another way. */
  private async answering(boardId: number, giveUpAt: number, send: () => Promise<void>): Promise<boolean> {
    try {
      return await this.locks.hold(boardId, send, giveUpAt);
    } catch (err) {
      this.log.warn({ err, boardId }, 'An answer with a board failed');
      return false;
    }
  }

  /** Takes a private board away, once any answer that carries it has landed and left its token. */
  async discard(board: LiveMessage): Promise<void> {
    await this.locks.hold(board.id, async () =>
      this.deliveries.token.discard(this.store.messages.find(board.id) ?? board),
    );
  }

  /** Starts nothing more, and settles when the requests in flight have. */
  stop(): Promise<unknown> {
    this.isStopped = true;
    return this.locks.allReleased();
  }
}
