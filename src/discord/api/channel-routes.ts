import { setTimeout as sleep } from 'node:timers/promises';
import { type APIChannel, type APIMessage, type REST, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { Log } from '../../config/log.ts';
import type { Shards } from '../../db/shards.ts';
import { atMost } from '../../lib/at-most.ts';
import { SECOND } from '../../lib/durations.ts';
import { asRequest, type Card, clip } from '../cards/card.ts';
import { waitAskedBy } from './api-errors.ts';
import { EditLimits } from './edit-limits.ts';
import { asMultipart } from './multipart.ts';

/** Discord allows a bot 50, answers to interactions aside. The rest is for retries, probes and requests that bunch up. */
const REQUESTS_PER_SECOND = 38;

const LONGEST_THREAD_NAME = 100;

/** `urgent` is for a delivery's second request, which holds its message's lock; `spare` for what nobody waits on. */
const PRIORITIES = { urgent: 2, normal: 1, spare: 0 };

/** An edit is limited by its message, since Discord counts edits of old messages apart. The others, by channel. */
type Route = 'post' | 'edit' | 'delete' | 'thread' | 'rename' | 'archive' | 'get';

/** The routes that count against the bot's rate limit. Take a `slot` before each call. */
export class ChannelRoutes {
  readonly edits: EditLimits;
  private readonly slots = new PQueue({ concurrency: 1 });
  private readonly betweenSlots: number;
  /** The long 429s that are still in force. A limited route throws its own again, with no request. */
  private readonly limits = new LRUCache<string, Error>({ ...atMost(10_000) });

  constructor(
    private readonly rest: REST,
    shards: Shards,
    private readonly log: Log,
  ) {
    this.edits = new EditLimits(rest);
    const perSecond = (REQUESTS_PER_SECOND * shards.ids.length) / shards.count;
    this.betweenSlots = SECOND / perSecond;
  }

  /** Waits for this process's next share of the limit. What is drawn after the wait is never out of date. */
  slot(priority: keyof typeof PRIORITIES = 'normal'): Promise<void> {
    return new Promise((resolve) => {
      // Not the queue's own `interval`, which would stall for as long as the host's clock was set back.
      const take = () => {
        resolve();
        return sleep(this.betweenSlots);
      };
      void this.slots.add(take, { priority: PRIORITIES[priority] });
    });
  }

  isLimited(route: Route, id: string): boolean {
    return this.limits.has(`${route} ${id}`);
  }

  /** A repeat with the same nonce, after a lost answer or a crash, gives back the first message. */
  post(channelId: string, card: Card, nonce: string): Promise<APIMessage> {
    return this.request('post', channelId, async () =>
      this.rest.post(
        Routes.channelMessages(channelId),
        asMultipart(await asRequest(card, { nonce, enforce_nonce: true })),
      ),
    );
  }

  async edit(channelId: string, messageId: string, card: Card): Promise<APIMessage> {
    const edited = await this.request<APIMessage>('edit', messageId, async () =>
      this.rest.patch(Routes.channelMessage(channelId, messageId), asMultipart(await asRequest(card))),
    );
    this.edits.count(edited);
    return edited;
  }

  delete(channelId: string, messageId: string): Promise<void> {
    return this.request('delete', channelId, () =>
      this.rest.delete(Routes.channelMessage(channelId, messageId)),
    );
  }

  openDirectMessages(userId: string): Promise<APIChannel> {
    return this.request('post', userId, () =>
      this.rest.post(Routes.userChannels(), { body: { recipient_id: userId } }),
    );
  }

  getChannel(channelId: string): Promise<APIChannel> {
    return this.request('get', channelId, () => this.rest.get(Routes.channel(channelId)));
  }

  getThreadMember(threadId: string, userId: string): Promise<unknown> {
    return this.request('get', userId, () => this.rest.get(Routes.threadMembers(threadId, userId)));
  }

  getMessage(channelId: string, messageId: string): Promise<APIMessage> {
    return this.request('get', messageId, () => this.rest.get(Routes.channelMessage(channelId, messageId)));
  }

  /** The thread gets the message's id. */
  openThread(channelId: string, messageId: string, name: string): Promise<APIChannel> {
    const body = {
      name: clip(name, LONGEST_THREAD_NAME),
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    return this.request('thread', channelId, () =>
      this.rest.post(Routes.threads(channelId, messageId), { body }),
    );
  }

  renameThread(threadId: string, name: string): Promise<APIChannel> {
    const body = { name: clip(name, LONGEST_THREAD_NAME), archived: false };
    return this.request('rename', threadId, () => this.rest.patch(Routes.channel(threadId), { body }));
  }

  archiveThread(threadId: string): Promise<APIChannel> {
    return this.request('archive', threadId, () =>
      this.rest.patch(Routes.channel(threadId), { body: { archived: true } }),
    );
  }

  private async request<Answer>(route: Route, id: string, send: () => Promise<unknown>): Promise<Answer> {
    const key = `${route} ${id}`;
    const limit = this.limits.get(key);
    if (limit) throw limit;
    try {
      return (await send()) as Answer;
    } catch (error) {
      const ttl = waitAskedBy(error);
      if (ttl > 0 && error instanceof Error) {
        this.limits.set(key, error, { ttl });
        this.log.warn({ route, seconds: Math.round(ttl / SECOND) }, 'A route is under a long rate limit');
      }
      throw error;
    }
  }
}
