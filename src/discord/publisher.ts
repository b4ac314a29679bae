import { setTimeout as sleep } from 'node:timers/promises';
import type { MessageComponentInteraction, RepliableInteraction } from 'discord.js';
import { SECOND } from '../durations.ts';
import type { Log } from '../log.ts';
import { pause, unpause } from '../match/deadlines.ts';
import type { Board } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { waitUntil } from '../wait-until.ts';
import { Answers, acknowledge } from './answers.ts';
import type { Channels } from './channels.ts';
import { type Courier, isBehind } from './courier.ts';
import { Locks } from './locks.ts';

/** How long an interaction waits, for bots or for its board, of the 3 s in which it must be answered. */
export const PATIENCE = 1.5 * SECOND;

const FIRST_RETRY = 0.5 * SECOND;
const SLOWEST_RETRY = 30 * SECOND;

/**
 * Makes each match's message catch up with the database. A match has one request in flight at a time, so that
 * none can overtake another, and whatever fails is left in the database as a board that is behind.
 */
export class Publisher {
  private readonly locks = new Locks<number>();
  private readonly channelLocks = new Locks<string>();
  private readonly publishing = new Set<number>();
  private readonly answers: Answers;
  private isStopped = false;

  constructor(
    private readonly store: Store,
    private readonly courier: Courier,
    private readonly channels: Channels,
    private readonly log: Log,
  ) {
    this.answers = new Answers(store, courier);
  }

  /** Has a board brought up to date through its channel, if it is behind. Calls that pile up are merged. */
  publish(matchId: number): void {
    if (this.publishing.has(matchId)) return;
    this.publishing.add(matchId);
    void this.catchUp(matchId);
  }

  /** Tries a board again, although it is thought to be shown, or impossible to show. */
  refresh(matchId: number): void {
    unpause(this.store, matchId);
    this.store.boards.revise(matchId, 'picture');
    this.publish(matchId);
  }

  private async catchUp(matchId: number): Promise<void> {
    for (let failures = 0; ; ) {
      try {
        // Answers go first: they carry the board for free.
        await this.locks.idle(matchId);
        if (this.isStopped || !this.store.matches.find(matchId)) break;
        // A write first: on a full disk, each try would be another message that cannot be recorded.
        if (failures > 0) this.store.boards.revise(matchId, 'words');
        const board = this.store.boards.get(matchId);
        if (!isBehind(board)) break;
        await this.deliverInTurn(board);
        failures = 0;
      } catch (err) {
        if (this.isStopped) break;
        this.log.warn({ err, matchId, failures }, 'A board was not delivered');
        await sleep(Math.min(FIRST_RETRY * 2 ** failures++, SLOWEST_RETRY), undefined, { ref: false });
      }
    }
    this.publishing.delete(matchId);
  }

  /** Boards queue for their channel's own limit here, undrawn and unlocked, so that taps can still change them. */
  private deliverInTurn({ matchId, channelId }: Board): Promise<unknown> {
    return this.channelLocks.hold(channelId, async () => {
      await this.channels.slot();
      await this.locks.hold(matchId, async () => {
        if (!this.isStopped && this.store.matches.find(matchId)) await this.courier.deliver(matchId);
      });
    });
  }

  /** Answers an interaction with a match's board, as a new message that replaces any that it had. */
  answerWithBoard(interaction: RepliableInteraction, matchId: number): Promise<boolean> {
    return this.answering(matchId, Date.now() + PATIENCE, () => this.answers.reply(interaction, matchId));
  }

  /** Answers a tap on a board with the board as it now is, in one request if it can. */
  async answerTap(
    tap: MessageComponentInteraction,
    matchId: number,
    { armed, after }: { armed?: string; after?: Promise<void> } = {},
  ): Promise<void> {
    const giveUpAt = Date.now() + PATIENCE;
    await this.answering(matchId, giveUpAt, async () => {
      if (after) await waitUntil(giveUpAt, after);
      await this.answers.update(tap, matchId, armed);
    });
    await acknowledge(tap);
  }

  /** Returns whether `send` was tried. If it fails, the board is still behind and goes by the channel. */
  private async answering(matchId: number, giveUpAt: number, send: () => Promise<void>): Promise<boolean> {
    const logged = () =>
      send().catch((err) => this.log.warn({ err, matchId }, 'An answer with a board failed'));
    const wasTried = await this.locks.hold(matchId, logged, giveUpAt);
    this.publish(matchId);
    return wasTried;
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
    return this.locks.allReleased();
  }
}
