import type { Client } from 'discord.js';
import type { Log } from '../../config/log.ts';
import type { Shards } from '../../db/shards.ts';
import type { Store } from '../../match/store.ts';
import type { Place } from '../../messages/live-message.ts';
import { ChannelRoutes } from '../api/channel-routes.ts';
import { DiscordClock } from '../api/discord-clock.ts';
import { isStillAllowed } from '../channels/allowed-channels.ts';
import { ChannelDelivery } from './channel-delivery.ts';
import { InteractionDelivery } from './interaction-delivery.ts';
import { Notices } from './notices.ts';
import { Publisher } from './publisher.ts';
import { RecentMessages } from './recent-messages.ts';
import { Recovery } from './recovery.ts';
import { recordLost } from './results.ts';
import type { SnapshotOf } from './snapshot.ts';
import { StaleMessageSweeper } from './stale-messages.ts';
import { TokenDelivery } from './token-delivery.ts';

export type Delivery = ReturnType<typeof createDelivery>;

/** The parts that bring live messages to Discord. */
export function createDelivery(
  store: Store,
  client: Client,
  shards: Shards,
  log: Log,
  findSnapshot: SnapshotOf,
) {
  /** Gives up a message that has nothing left to show. */
  const snapshotOf: SnapshotOf = (message) => {
    const snapshot = findSnapshot(message);
    if (!snapshot) recordLost(store, message);
    return snapshot;
  };
  const routes = new ChannelRoutes(client.rest, shards, log);
  const discordClock = new DiscordClock();
  const recentMessages = new RecentMessages();
  const notices = new Notices(store, client, routes);
  const recovery = new Recovery(store, snapshotOf, client, routes, recentMessages, notices, log);
  const channel = new ChannelDelivery(store, snapshotOf, routes, recentMessages, recovery, log, client);
  const token = new TokenDelivery(store, snapshotOf, client, log);
  const interaction = new InteractionDelivery(store, snapshotOf, channel, token, recovery, log);
  return {
    publisher: new Publisher(store, { channel, token, interaction }, routes, recovery, discordClock, log),
    discordClock,
    sweeper: new StaleMessageSweeper(store, routes, log),
    routes,
    recentMessages,
    notices,
    isStillAllowed: (place: Place) => isStillAllowed(store, client, place),
    recovery,
  };
}
