import { channelMention, hyperlink, messageLink } from 'discord.js';
import type { LiveMessage } from '../../messages/live-message.ts';

/** To a board's message, or to its channel while it has none. */
export function linkTo({ serverId, channelId, messageId }: LiveMessage): string {
  return messageId ? messageLink(channelId, messageId, serverId ?? '@me') : channelMention(channelId);
}

/** One that is not posted just now can be pointed to only by its channel. */
export function linked(label: string, message: LiveMessage | undefined): string {
  if (!message) return label;
  return message.messageId ? hyperlink(label, linkTo(message)) : `${label} ${linkTo(message)}`;
}
