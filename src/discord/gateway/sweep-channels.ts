import { type Client, Events, RESTEvents } from 'discord.js';

/**
 * discord.js keeps every direct-message channel for ever, and archived threads for hours. This drops those that have
 * had no interaction since the sweep before; the next one brings its channel along. Active threads stay, since the
 * library reports changes only to those that it holds, and Discord limits their number.
 */
export function sweepChannels(client: Client): void {
  const inUse = new Set<string | null>();
  client.on(Events.InteractionCreate, ({ channelId }) => inUse.add(channelId));
  // The sweep of the request queues sets the pace, and stops with the client.
  client.rest.on(RESTEvents.HandlerSweep, () => {
    client.channels.cache.sweep((channel) => {
      if (inUse.has(channel.id)) return false;
      if (!channel.isThread() || channel.archived === false) return channel.isDMBased();
      channel.parent?.threads.cache.delete(channel.id);
      channel.guild.channels.cache.delete(channel.id);
      return true;
    });
    inUse.clear();
  });
}
