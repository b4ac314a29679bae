import { setImmediate } from 'node:timers/promises';
import {
  type AnyThreadChannel,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  type GatewayReadyDispatchData,
  type Guild,
  Status,
} from 'discord.js';
import { isStoreUnavailable } from '../../db/faults.ts';
import { activeMessagesIn } from '../../match/boards.ts';
import { leaveServer, reconcileServers } from '../../match/jobs/erasure.ts';
import { startOnMessages } from '../../match/jobs/server-messages.ts';
import { isSolo } from '../../match/rules/players.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { whyForbidden } from '../channels/permissions.ts';
import { recordBlocked } from '../delivery/results.ts';
import type { Services } from '../services.ts';

/** In milliseconds. Taps are answered between slices of catching up. */
const SLICE = 10;

/**
 * Keeps live messages in step with what happens to their servers, channels and posts. The chore that it gives back
 * makes up for events that came while the database could not be written.
 */
export function watchServers(client: Client, shardCount: number, services: Services): () => Promise<void> {
  const { store, recovery, notices, recentMessages, discordClock, signal, log } = services;

  let hasMissedEvents = false;

  function noteFailure(err: unknown): void {
    log.error({ err }, 'A server event was not recorded');
    hasMissedEvents ||= isStoreUnavailable(err);
  }

  function guarded<Values extends unknown[]>(react: (...values: Values) => void) {
    return (...values: Values) => {
      try {
        react(...values);
      } catch (err) {
        noteFailure(err);
      }
    };
  }

  /** Work that a kill cuts short is done again, since every start is a new session. */
  async function inSlices(steps: Iterable<void>): Promise<void> {
    try {
      let sliceBegan = performance.now();
      for (const _ of steps) {
        if (performance.now() - sliceBegan < SLICE) continue;
        await setImmediate();
        if (signal.aborted) return;
        sliceBegan = performance.now();
      }
    } catch (err) {
      noteFailure(err);
    }
  }

  /** The active messages in a channel or thread, or in that channel's threads. */
  function messagesIn({ id, guild }: { id: string; guild: Guild }): LiveMessage[] {
    return activeMessagesIn(store, guild.id).filter((message) =>
      [message.channelId, message.parentChannelId].includes(id),
    );
  }

  /** Trying a message is how we learn whether it can be reopened or is gone for good. */
  function retry(messages: readonly LiveMessage[]): void {
    for (const { id } of messages) store.messages.retry(id);
  }

  function followThread(thread: AnyThreadChannel): void {
    // Nobody can tap in a locked thread, even if its message still takes edits.
    if (thread.locked)
      for (const message of messagesIn(thread)) recovery.leaveChannel(message, 'threadLocked');
    // With no clock running, an idle thread may stay archived until its player comes back.
    else if (thread.archived) retry(messagesIn(thread).filter(hasClock));
  }

  function hasClock({ kind, subjectId }: LiveMessage): boolean {
    const match = kind === 'match' && store.matches.find(subjectId);
    return !!match && !isSolo(match);
  }

  /** Blocks a message that the bot may not show, or tries a blocked one again. */
  function reviewAccess(guild: Guild, message: LiveMessage): void {
    if (!guild.available) recordBlocked(store, message, 'outage');
    else if (whyForbidden(client, message.channelId)) recordBlocked(store, message, 'forbidden');
    else if (message.blockedBy) store.messages.retry(message.id);
  }

  function* reviewServer(guild: Guild, looksForPosts = false): Iterable<void> {
    for (const { id } of activeMessagesIn(store, guild.id)) {
      yield;
      // It may have moved since it was listed.
      const message = store.messages.find(id);
      if (!message) continue;
      reviewAccess(guild, message);
      if (looksForPosts && guild.available)
        recovery.verify(message).catch((err) => log.debug({ err }, 'A message was not looked for'));
    }
  }

  function followLocale({ id, preferredLocale }: Guild): void {
    if (!store.servers.has(id) || store.servers.get(id).locale === preferredLocale) return;
    store.transaction(() => {
      store.servers.update(id, { locale: preferredLocale });
      startOnMessages(store, 'redraw', id);
    });
  }

  /** For after a time in which we heard nothing from a server. */
  function* catchUpWith(guild: Guild): Iterable<void> {
    if (guild.available) followLocale(guild);
    yield* reviewServer(guild, true);
  }

  /** Takes up the matches that waited while the bot was out of a server. */
  function rejoin({ id }: Guild): void {
    store.transaction(() => {
      store.servers.setRemovedAt(id, null);
      startOnMessages(store, 'retryBoards', id);
    });
  }

  /** A new session has missed whatever happened since the last one. */
  function* catchUp(shard: number): Iterable<void> {
    const guilds = client.guilds.cache.filter(({ shardId }) => shardId === shard);
    const rejoined = guilds.filter(({ id }) => store.servers.hasRemovedBot(id));
    for (const guild of rejoined.values()) yield rejoin(guild);
    reconcileServers(store, { ids: [shard], count: shardCount }, (id) => client.guilds.cache.has(id));
    for (const guild of guilds.values()) {
      yield;
      yield* catchUpWith(guild);
    }
  }

  const review = ({ guild }: { guild: Guild }) => inSlices(reviewServer(guild));
  client
    .on(Events.ShardReady, (shard) => inSlices(catchUp(shard)))
    .on(Events.ChannelUpdate, (_, channel) => channel.isDMBased() || review(channel))
    .on(Events.GuildRoleUpdate, review)
    .on(Events.GuildRoleDelete, review)
    .on(Events.GuildMemberUpdate, review)
    .on(Events.GuildUnavailable, (guild) => review({ guild }))
    .on(Events.GuildAvailable, (guild) => client.isReady() && inSlices(catchUpWith(guild)))
    .on(
      Events.GuildUpdate,
      guarded((_, guild) => followLocale(guild)),
    )
    .on(Events.GuildCreate, guarded(rejoin))
    .on(
      Events.GuildDelete,
      guarded(({ id }) => leaveServer(store, id)),
    )
    .on(
      Events.ChannelDelete,
      guarded((channel) => channel.isDMBased() || retry(messagesIn(channel))),
    )
    .on(
      Events.ThreadDelete,
      guarded((thread) => retry(messagesIn(thread))),
    )
    .on(
      Events.ThreadUpdate,
      guarded((_, thread) => followThread(thread)),
    );

  const beforeDeletion = guarded(({ id, guild_id: serverId }: { id: string; guild_id?: string }) => {
    const guild = client.guilds.cache.get(serverId ?? '');
    if (guild && messagesIn({ id, guild }).length > 0)
      notices.rememberNeighbour({ serverId: guild.id, channelId: id });
  });
  client.ws
    // These come before the library forgets the channel.
    .on(GatewayDispatchEvents.ChannelDelete, beforeDeletion)
    .on(GatewayDispatchEvents.ThreadDelete, beforeDeletion)
    // The library would keep the servers that left between two sessions.
    .on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
      const ids = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !ids.has(id));
    })
    .on(
      GatewayDispatchEvents.MessageCreate,
      ({ id, channel_id, author }: GatewayMessageCreateDispatchData) => {
        discordClock.sample(id);
        // Our own messages do not count, or two matches in a channel would leapfrog each other for ever.
        if (author.id !== client.user?.id) recentMessages.add(channel_id, id);
      },
    )
    .on(
      GatewayDispatchEvents.MessageDelete,
      guarded(({ id }) => recovery.afterDeletion(id)),
    )
    .on(
      GatewayDispatchEvents.MessageDeleteBulk,
      guarded(({ ids }) => {
        for (const id of ids) recovery.afterDeletion(id);
      }),
    );

  return async () => {
    if (!hasMissedEvents) return;
    // A shard that is not ready may lack some of its servers. One that is starting a session catches up by itself.
    const { shards } = client.ws;
    if (!shards.every(({ status }) => status === Status.Ready)) return;
    // Fails at once while the database is still locked, before any message is looked for.
    store.transaction(() => {});
    hasMissedEvents = false;
    for (const shard of shards.keys()) await inSlices(catchUp(shard));
  };
}
