import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  type Guild,
} from 'discord.js';
import { pause, unpause } from '../match/deadlines.ts';
import { leaveServer } from '../match/erasure.ts';
import { isSolo } from '../match/players.ts';
import type { Match } from '../store/records.ts';
import type { Chatter } from './chatter.ts';
import { missingInChannel } from './permissions.ts';
import type { Services } from './services.ts';

/** Keeps matches in step with what happens to their servers, channels and messages. */
export function watchServers(client: Client, services: Services, chatter: Chatter): void {
  const { store, publisher, log } = services;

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

  /** Trying the board is how we learn whether it can be reopened or is gone for good. */
  function tryBoardsIn(channel: { id: string; guild: Guild }, when = (_match: Match) => true): void {
    for (const id of store.matches.openIdsIn(channel.guild.id)) {
      const match = store.matches.get(id);
      if (![match.channelId, store.boards.get(id).channelId].includes(channel.id) || !when(match)) continue;
      unpause(store, id);
      publisher.refresh(id);
    }
  }

  function replaceBoard(channelId: string, messageId: string): void {
    const matchId = store.boards.openIdShownBy(messageId);
    if (matchId === undefined) return;
    store.boards.moveTo(matchId, channelId);
    publisher.publish(matchId);
  }

  const review = guarded(({ guild }: { guild: Guild }) => reviewPermissions(guild, services));
  client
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
      guarded((channel) => channel.isDMBased() || tryBoardsIn(channel)),
    )
    .on(
      Events.ThreadDelete,
      guarded((thread) => tryBoardsIn(thread)),
    )
    // With no clock running, an idle thread may stay archived until its player comes back.
    .on(
      Events.ThreadUpdate,
      guarded((_, thread) => thread.archived && tryBoardsIn(thread, (match) => !isSolo(match))),
    );

  client.ws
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
export function reviewPermissions(guild: Guild, { store, publisher }: Services): void {
  for (const id of store.matches.openIdsIn(guild.id)) {
    if (!guild.available) pause(store, id);
    else if (missingInChannel(guild.client, store.boards.get(id).channelId).length > 0)
      publisher.pauseForPermission(id);
    else unpause(store, id);
  }
}
