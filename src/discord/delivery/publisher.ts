import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import AsyncLock from 'async-lock';
import type { MessageComponentInteraction, RepliableInteraction } from 'discord.js';
import type { Log } from '../../config/log.ts';
import { isPassingLock } from '../../db/faults.ts';
import { SECOND } from '../../lib/durations.ts';
import { waitUntil } from '../../lib/wait-until.ts';
import type { Store } from '../../match/store.ts';
import { isDue, type LiveMessage } from '../../messages/live-message.ts';
import { acknowledge } from '../api/answers.ts';
import type { ChannelRoutes } from '../api/channel-routes.ts';
import type { DiscordClock } from '../api/discord-clock.ts';
import type { ChannelDelivery } from './channel-delivery.ts';
import type { InteractionDelivery } from './interaction-delivery.ts';
import type { Recovery } from './recovery.ts';
import { isOnToken, type TokenDelivery } from './token-delivery.ts';

/** The age up to which an interaction waits, for bots or for its message, of the 3 s in which it must be answered. */
const LONGEST_ANSWER_WAIT = 1.5 * SECOND;

/** How soon a message that waits for its channel's limit is looked at again. */
const LIMIT_RECHECK = 0.1 * SECOND;

const FIRST_RETRY = 0.5 * SECOND;
const SLOWEST_RETRY = 30 * SECOND;

/** After so many failures, which take about 15 s, a message counts as blocked and its players are told. */
const MOST_FAILURES = 5;

/** The three ways by which a message can be sent. */
export interface Deliveries {
  readonly channel: ChannelDelivery;
  readonly token: TokenDelivery;
  readonly interaction: InteractionDelivery;
}

/**
 * Makes each live message catch up with the database. It has one request in flight at a time, so that
 * none can overtake another, and whatever fails is left in the database as a message that is behind.
 */
export class Publisher {
  /** By the id of a live message. */
  private readonly locks = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  private readonly channelLocks = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  /** Those that are catching up. One `isAnswered` if the answer to a tap has carried every change that we know of. */
  private readonly publishing = new Map<number, { isAnswered: boolean }>();
  private lastInLine: Promise<void> = Promise.resolve();
  private isStopped = false;

  constructor(
    private readonly store: Store,
    private readonly deliveries: Deliveries,
    private readonly routes: ChannelRoutes,
    private readonly recovery: Recovery,
    private readonly discordClock: DiscordClock,
    private readonly log: Log,
  ) {}

  /** Has a message brought up to date, if it is behind. Calls that pile up are merged. */
  publish(id: number): void {
    const known = this.publishing.get(id);
    if (known) known.isAnswered = false;
    else void this.catchUp(id);
  }

  private async catchUp(id: number): Promise<void> {
    const progress = { isAnswered: false };
    this.publishing.set(id, progress);
    for (let failures = 0; ; ) {
      try {
        // Answers go first: they carry the message for free.
        do await this.whenReleased(id).then(() => setImmediate());
        while (this.locks.isBusy(`${id}`));
        const message = progress.isAnswered ? undefined : this.dueMessage(id);
        if (!message) break;
        // A write first: on a full disk, each try would be another message that cannot be recorded.
        if (failures > 0) this.store.messages.reviseOne(id, 'words');
        await this.deliver(message, failures >= MOST_FAILURES || !!message.blockedBy);
        failures = 0;
      } catch (err) {
        if (this.isStopped) break;
        if (
          isPassingLock(err) &&
          (await this.store.whenWritable().then(
            () => true,
            () => false,
          ))
        )
          continue;
        this.log.warn({ err, liveMessageId: id, failures }, 'A message was not delivered');
        await sleep(Math.min(FIRST_RETRY * 2 ** failures++, SLOWEST_RETRY), undefined, { ref: false });
      }
    }
    this.publishing.delete(id);
  }

  private async whenReleased(id: number): Promise<void> {
    if (this.locks.isBusy(`${id}`)) await this.locks.acquire(`${id}`, () => {});
  }

  private dueMessage(id: number): LiveMessage | undefined {
    if (this.isStopped) return undefined;
    this.recovery.recordPosts();
    const message = this.store.messages.find(id);
    return message && isDue(message) ? message : undefined;
  }

  /** Messages queue for their channel's own limit here, undrawn and unlocked, so that taps can still change them. */
  private async deliver(queued: LiveMessage, isLastTry: boolean): Promise<void> {
    const deliverBy = (way: 'channel' | 'token') =>
      this.locks.acquire(`${queued.id}`, async () => {
        const message = this.dueMessage(queued.id);
        if (message?.answerToken)
          await this.deliveries.interaction.recoverReply(message, message.answerToken);
        else if (message) await this.deliveries[way].deliver(message, isLastTry);
      });
    if (isOnToken(queued)) return this.waitInLine().then(() => deliverBy('token'));
    const mustWait = await this.channelLocks.acquire(queued.channelId, async () => {
      if (this.routes.edits.mustWait(queued)) return true;
      await this.routes.slot();
      await deliverBy('channel');
      return false;
    });
    if (mustWait) await sleep(LIMIT_RECHECK, undefined, { ref: false });
  }

  /**
   * No rate limit spaces out edits by token, and a party's turn brings 24 at once. So they are drawn one to each pass
   * of the event loop, and taps are answered in between.
   */
  private waitInLine(): Promise<void> {
    this.lastInLine = this.lastInLine.then(() => setImmediate());
    return this.lastInLine;
  }

  /** Settles when the edits by token that are due by now have been drawn. It waits for no request. */
  async whenDrawn(): Promise<void> {
    // They take two passes at most to join the line.
    await setImmediate();
    await setImmediate();
    await this.lastInLine;
  }

  /** When, by `performance.now()`, an interaction must stop waiting and be answered with what there is. */
  lastWaitFor({ id }: { id: string }): number {
    return performance.now() + LONGEST_ANSWER_WAIT - this.discordClock.ageOf(id);
  }

  /** Answers an interaction with a live message, in place of any post that it had. Returns whether it did. */
  answerWith(interaction: RepliableInteraction, id: number): Promise<boolean> {
    return this.answering(id, this.lastWaitFor(interaction), () =>
      this.deliveries.interaction.reply(interaction, this.store.messages.get(id)),
    );
  }

  /**
   * Answers a tap with its live message as that is `after` some work, in one request if it can. `tapped` must have
   * been read before the tap changed anything.
   */
  async answerTap(
    tap: MessageComponentInteraction,
    tapped: LiveMessage,
    after?: Promise<void>,
  ): Promise<void> {
    const giveUpAt = this.lastWaitFor(tap);
    await this.answering(tapped.id, giveUpAt, async () => {
      if (after) await waitUntil(giveUpAt, after);
      // Set before the message is read, so that any later change unsets it.
      const progress = this.publishing.get(tapped.id);
      if (progress) progress.isAnswered = true;
      let isShown = false;
      try {
        isShown = await this.deliveries.interaction.update(tap, tapped);
        return isShown;
      } finally {
        if (progress && !isShown) progress.isAnswered = false;
      }
    });
    await acknowledge(tap);
  }

  /** If `send` fails, or never gets the lock, the message is still behind and goes by another way. */
  private async answering(id: number, giveUpAt: number, send: () => Promise<boolean>): Promise<boolean> {
    try {
      return await this.locks.acquire(`${id}`, send, { timeout: Math.max(1, giveUpAt - performance.now()) });
    } catch (err) {
      this.log.warn({ err, liveMessageId: id }, 'An answer with a message failed');
      return false;
    }
  }

  /** Takes a private message away, once any answer that carries it has landed and left its token. */
  async discard(message: LiveMessage): Promise<void> {
    await this.locks.acquire(`${message.id}`, () =>
      this.store.retryWhileLocked(() =>
        this.deliveries.token.discard(this.store.messages.find(message.id) ?? message),
      ),
    );
  }

  /** Starts nothing more, and settles when the requests in flight have. */
  stop(): Promise<unknown> {
    this.isStopped = true;
    return Promise.all([...this.publishing.keys()].map((id) => this.whenReleased(id)));
  }
}
