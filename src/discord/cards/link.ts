import { channelMention, messageLink } from 'discord.js';
import type { LiveMessage } from '../../messages/live-message.ts';

/** To a board's message, or to its channel while it has none. */
export function linkTo({ serverId, channelId, messageId }: LiveMessage): string {
  return messageId ? messageLink(channelId, messageId, serverId ?? '@me') : channelMention(channelId);
}
