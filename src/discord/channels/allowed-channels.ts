import type { Client } from 'discord.js';
import type { Store } from '../../match/store.ts';
import type { Place } from '../../messages/live-message.ts';

/** Whether a server's settings still allow matches where they once did. Where we cannot tell, they do. */
export function isStillAllowed(store: Store, client: Client, place: Place): boolean {
  const channels = client.channels.cache;
  // A list whose channels have all been deleted allows any.
  const allowed = store.servers.get(place.serverId).allowedChannels.filter((id) => channels.has(id));
  const channel = channels.get(place.channelId);
  const id = channel?.isThread() ? channel.parentId : (channel?.id ?? place.parentChannelId);
  return allowed.length === 0 || !id || allowed.includes(id);
}
