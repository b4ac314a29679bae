import { type APIChannel, type APIMessage, type REST, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import PQueue from 'p-queue';
import { SECOND } from '../durations.ts';
import type { Shards } from '../store/sql.ts';
import { isFinal, means } from './api-errors.ts';
import { asRequest, type Card } from './card.ts';

/** Discord allows a bot 50, answers to interactions aside. The rest is room for retries and probes. */
const REQUESTS_PER_SECOND = 42;

/** The routes that count against the bot's rate limit. Take a `slot` before each call. */
export class Channels {
  private readonly slots: PQueue;

  constructor(
    private readonly rest: REST,
    shards: Shards,
  ) {
    const perSecond = (REQUESTS_PER_SECOND * shards.ids.length) / shards.count;
    this.slots = new PQueue({ interval: SECOND / perSecond, intervalCap: 1, strict: true });
  }

  /** Waits for this process's next share of the limit. What is drawn after the wait is never out of date. */
  slot(priority = 0): Promise<void> {
    return this.slots.add(() => {}, { priority });
  }

  /** A repeat with the same nonce, after a lost answer or a crash, gives back the first message. */
  async post(channelId: string, card: Card, nonce: string): Promise<APIMessage> {
    const request = asRequest(card, { nonce, enforce_nonce: true });
    return (await this.rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
  }

  async edit(channelId: string, messageId: string, card: Card): Promise<void> {
    await this.rest.patch(Routes.channelMessage(channelId, messageId), asRequest(card));
  }

  /** Deletes a message of ours, unless Discord will not have it deleted. */
  async discard(channelId: string, messageId: string): Promise<void> {
    try {
      await this.rest.delete(Routes.channelMessage(channelId, messageId));
    } catch (error) {
      if (!isFinal(error)) throw error;
    }
  }

  /** The id of the message's thread; or nothing, if it may not have one. */
  async openThread(channelId: string, messageId: string, name: string): Promise<string | undefined> {
    const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    try {
      return ((await this.rest.post(Routes.threads(channelId, messageId), { body })) as APIChannel).id;
    } catch (error) {
      if (!isFinal(error)) throw error;
      return means(error, 'threadExists') ? messageId : undefined;
    }
  }
}
