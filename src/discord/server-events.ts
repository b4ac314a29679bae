import {
  type AnyThreadChannel,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  type GatewayReadyDispatchData,
  type Guild,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../durations.ts';
import { pause, unpause } from '../match/deadlines.ts';
import { leaveServer, reconcileServers } from '../match/erasure.ts';
import { isSolo } from '../match/players.ts';
import { callOffOpen } from '../match/result.ts';
import type { Match } from '../store/records.ts';
import type { Chatter } from './chatter.ts';
import { missingInChannel } from './permissions.ts';
import type { Services } from './services.ts';

/** A board deleted more often than this has met a bot that clears the channel, and would be posted for ever. */
const DELETIONS_A_MINUTE = 4;

/** Keeps matches in step with what happens to their servers, channels and messages. */
export function watchServers(client: Client, shardCount: number, services: Services, chatter: Chatter): void {
  const { store, publisher, log } = services;
  const deletions = new LRUCache<number, number>({ max: 1000, ttl: MINUTE, noUpdateTTL: true });

  /** A missed event costs little: the next delivery to that board meets the same fact as an error. */
  function guarded<Values extends unknown[]>(react: (...values: Values) => void) {
    return (...values: Values) => {
      try {
        react(...values);
      } catch (err) {
        log.error({ err }, 'A server event was not recorded');
      }
    };
  }

  /** The open matches that are shown in a channel or thread, or were started from it. */
  function matchesIn({ id, guild }: { id: string; guild: Guild }): Match[] {
    return store.matches
      .openIdsIn(guild.id)
      .map((matchId) => store.matches.get(matchId))
      .filter((match) => [match.channelId, store.boards.get(match.id).channelId].includes(id));
  }

  /** Trying a board is how we learn whether it can be reopened or is gone for good. */
  function tryBoards(matches: readonly Match[]): void {
    for (const { id } of matches) publisher.refresh(id);
  }

  function followThread(thread: AnyThreadChannel): void {
    // Nobody can tap in a locked thread, even if its board still takes edits.
    if (thread.locked) {
      const ids = matchesIn(thread).map(({ id }) => id);
      callOffOpen(store, ids, 'unreachable');
    }
    // With no clock running, an idle thread may stay archived until its player comes back.
    else if (thread.archived) tryBoards(matchesIn(thread).filter((match) => !isSolo(match)));
  }

  function replaceBoard(channelId: string, messageId: string): void {
    const matchId = store.boards.openIdShownBy(messageId);
    if (matchId === undefined) return;
    const count = (deletions.get(matchId) ?? 0) + 1;
    deletions.set(matchId, count);
    store.transaction(() => {
      store.boards.moveTo(matchId, channelId);
      // The clock waits for the new board.
      store.matches.setDeadline(matchId, null);
      if (count > DELETIONS_A_MINUTE) callOffOpen(store, [matchId], 'unreachable');
      publisher.refresh(matchId);
    });
  }

  /** A new session has missed whatever happened since the last one. */
  function catchUp(shard: number): void {
    const guilds = client.guilds.cache.filter(({ shardId }) => shardId === shard);
    reconcileServers(store, { ids: [shard], count: shardCount }, (id) => guilds.has(id));
    for (const guild of guilds.values()) reviewPermissions(guild, services);
  }

  const review = guarded(({ guild }: { guild: Guild }) => reviewPermissions(guild, services));
  client
    .on(Events.ShardReady, guarded(catchUp))
    .on(Events.ChannelUpdate, (_, channel) => channel.isDMBased() || review(channel))
    .on(Events.GuildRoleUpdate, review)
    .on(Events.GuildRoleDelete, review)
    .on(Events.GuildMemberUpdate, review)
    .on(Events.GuildAvailable, (guild) => client.isReady() && review({ guild }))
    .on(
      Events.GuildUnavailable,
      guarded(({ id }) => {
        for (const matchId of store.matches.openIdsIn(id)) pause(store, matchId);
      }),
    )
    .on(
      Events.GuildCreate,
      guarded(({ id }) => store.servers.setRemovedAt(id, null)),
    )
    .on(
      Events.GuildDelete,
      guarded(({ id }) => leaveServer(store, id)),
    )
    .on(
      Events.ChannelDelete,
      guarded((channel) => channel.isDMBased() || tryBoards(matchesIn(channel))),
    )
    .on(
      Events.ThreadDelete,
      guarded((thread) => tryBoards(matchesIn(thread))),
    )
    .on(
      Events.ThreadUpdate,
      guarded((_, thread) => followThread(thread)),
    );

  client.ws
    // The library would keep the servers that left between two sessions.
    .on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
      const ids = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !ids.has(id));
    })
    .on(
      GatewayDispatchEvents.MessageCreate,
      ({ id, channel_id, author }: GatewayMessageCreateDispatchData) => {
        // Our own boards do not count, or two matches in a channel would leapfrog each other for ever.
        if (author.id !== client.user?.id) chatter.hear(channel_id, id);
      },
    )
    .on(
      GatewayDispatchEvents.MessageDelete,
      guarded(({ id, channel_id }) => replaceBoard(channel_id, id)),
    )
    .on(
      GatewayDispatchEvents.MessageDeleteBulk,
      guarded(({ ids, channel_id }) => {
        for (const id of ids) replaceBoard(channel_id, id);
      }),
    );
}

/** Pauses the server's matches whose boards the bot may not show, and resumes the others. */
function reviewPermissions(guild: Guild, { store, publisher }: Services): void {
  for (const id of store.matches.openIdsIn(guild.id)) {
    if (!guild.available) pause(store, id);
    else if (missingInChannel(guild.client, store.boards.get(id).channelId).length > 0)
      publisher.pauseForPermission(id);
    else unpause(store, id);
  }
}
