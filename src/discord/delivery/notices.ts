import { randomBytes } from 'node:crypto';
import { ChannelType, type Client, Routes, userMention } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { RECENT } from '../../lib/at-most.ts';
import type { Store } from '../../match/store.ts';
import type { Place } from '../../messages/live-message.ts';
import type { Phrase } from '../../text/phrase.ts';
import { TOKEN_LIFE } from '../api/answers.ts';
import type { ChannelRoutes } from '../api/channel-routes.ts';
import { asRequest, type Card } from '../cards/card.ts';
import { missingInChannel } from '../channels/permissions.ts';
import { allCanSee } from '../channels/visibility.ts';
import type { Snapshot } from './snapshot.ts';

/** Tells players what has become of a live message that cannot say so itself. */
export class Notices {
  /** By channel. A follow-up gets through in most places where the bot may not post. */
  private readonly tokens = new LRUCache<string, string>({ ...RECENT, ttl: TOKEN_LIFE });
  /** By deleted channel. */
  private readonly neighbours = new LRUCache<string, string>({ max: 1000, ttl: TOKEN_LIFE });

  constructor(
    private readonly store: Store,
    private readonly client: Client,
    private readonly routes: ChannelRoutes,
  ) {}

  rememberToken(channelId: string, token: string): void {
    this.tokens.set(channelId, token);
  }

  /** Call as a channel is deleted. Afterwards nothing tells who could see it. */
  rememberNeighbour(place: Place): void {
    this.neighbours.set(place.channelId, this.neighbourOf(place));
  }

  /** Tries its channel, the nearest places to it, then direct messages. Returns whether any took the notice. */
  async tell(
    { message, dependents, say }: Snapshot,
    notice: Phrase,
    isChannelGone = false,
  ): Promise<boolean> {
    if (!dependents) return false;
    const { pings } = this.store.servers.get(message.serverId);
    const card = {
      lines: [say(notice), dependents.map(userMention).join(' ')],
      pings: pings ? dependents : [],
    };
    const inChannel = [
      () => this.post(message.channelId, card),
      () => this.followUp(message.channelId, card),
    ];
    const ways = [
      ...(isChannelGone ? [] : inChannel),
      () => this.post(message.parentChannelId, card),
      () => this.post(this.neighbourOf(message), card),
      () => this.postDirect(dependents, { lines: [say(notice)] }),
    ];
    for (const way of ways) if (await way().catch(() => false)) return true;
    return false;
  }

  private async post(channelId: string | null | undefined, card: Card): Promise<boolean> {
    if (!channelId) return false;
    await this.routes.slot();
    return !!(await this.routes.post(channelId, card, randomBytes(8).toString('hex')));
  }

  private async postDirect(userIds: readonly string[], card: Card): Promise<boolean> {
    const tries = userIds.map(async (userId) => {
      await this.routes.slot();
      return this.post((await this.routes.openDirectMessages(userId)).id, card);
    });
    return (await Promise.allSettled(tries)).some(({ status }) => status === 'fulfilled');
  }

  private async followUp(channelId: string, card: Card): Promise<boolean> {
    const { application, rest } = this.client;
    const token = this.tokens.get(channelId);
    if (!token || !application) return false;
    await rest.post(Routes.webhook(application.id, token), { ...(await asRequest(card)), auth: false });
    return true;
  }

  /** Of the channels that the same people see: the top one in which matches are played, or else everyone may chat. */
  neighbourOf(place: Place): string | undefined {
    const { serverId, channelId, parentChannelId, inPrivateThread } = place;
    const remembered = this.neighbours.get(parentChannelId ?? channelId);
    if (remembered && !inPrivateThread) return remembered;
    const allowed = this.store.servers.get(serverId).allowedChannels;
    const guild = this.client.guilds.cache.get(serverId ?? '');
    return guild?.channels.cache
      .filter((channel) => channel.type === ChannelType.GuildText)
      .sorted((a, b) => +allowed.includes(b.id) - +allowed.includes(a.id) || a.rawPosition - b.rawPosition)
      .find(
        (channel) =>
          channel.id !== channelId &&
          missingInChannel(this.client, channel.id)?.length === 0 &&
          (allowed.includes(channel.id) ||
            channel.permissionsFor(guild.id)?.has(['ViewChannel', 'SendMessages'])) &&
          allCanSee(this.client, { serverId, channelId: channel.id }, place) &&
          allCanSee(this.client, place, { serverId, channelId: channel.id }),
      )?.id;
  }
}
