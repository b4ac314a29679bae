import type { Client } from 'discord.js';
import type { Shards } from '../../db/shards.ts';
import type { Log } from '../../log.ts';
import type { Store } from '../../match/store.ts';
import type { Place } from '../../messages/live-message.ts';
import { isStillAllowed } from './allowed-channels.ts';
import { ChannelDelivery } from './channel-delivery.ts';
import { ChannelRoutes } from './channel-routes.ts';
import { DiscordClock } from './discord-clock.ts';
import { InteractionDelivery } from './interaction-delivery.ts';
import { Notices } from './notices.ts';
import { Publisher } from './publisher.ts';
import { RecentMessages } from './recent-messages.ts';
import { Recovery } from './recovery.ts';
import { StaleMessageSweeper } from './stale-messages.ts';
import { TokenDelivery } from './token-delivery.ts';

export type Delivery = ReturnType<typeof createDelivery>;

/** The parts that turn boards into messages. */
export function createDelivery(store: Store, client: Client, shards: Shards, log: Log) {
  const routes = new ChannelRoutes(client.rest, shards, log);
  const discordClock = new DiscordClock();
  const recentMessages = new RecentMessages();
  const notices = new Notices(store, client, routes);
  const recovery = new Recovery(store, client, routes, recentMessages, notices, log);
  const channel = new ChannelDelivery(store, routes, recentMessages, recovery, log, client);
  const token = new TokenDelivery(store, client, log);
  const interaction = new InteractionDelivery(store, channel, recovery, log);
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
