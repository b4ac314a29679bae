import {
  ChannelType,
  type Client,
  ComponentType,
  channelMention,
  SelectMenuDefaultValueType,
} from 'discord.js';
import type { Say } from '../../text/catalogue.ts';
import { phrase } from '../../text/phrase.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import type { Control } from '../cards/card.ts';
import { missingInChannel, whyForbidden } from '../channels/permissions.ts';
import type { ServerContext } from '../context.ts';

/** Picks one channel to post in, or none. */
export function channelPicker(id: string, placeholder: string, channelId: string | null): Control {
  return {
    type: ComponentType.ChannelSelect,
    custom_id: id,
    placeholder,
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
    min_values: 0,
    required: false,
    default_values: channelId ? [{ id: channelId, type: SelectMenuDefaultValueType.Channel }] : [],
  };
}

/** Nobody may have the bot post where they could not themselves. */
export function checkChannel(
  { interaction: { guild, member } }: ServerContext,
  id: string,
): Refusal | undefined {
  const granted = guild.channels.cache.get(id)?.permissionsFor(member);
  return granted?.has(['ViewChannel', 'SendMessages']) ? undefined : refuse('refusal.cannotPostThere');
}

/** Picks one role, or none. */
export function rolePicker(id: string, placeholder: string, roleId: string | null): Control {
  return {
    type: ComponentType.RoleSelect,
    custom_id: id,
    placeholder,
    min_values: 0,
    required: false,
    default_values: roleId ? [{ id: roleId, type: SelectMenuDefaultValueType.Role }] : [],
  };
}

/** Says why the bot cannot post in the channel that was picked, if it cannot. */
export function channelFaultLine(client: Client, channelId: string | null, say: Say): string | false {
  if (!channelId) return false;
  const cause = missingInChannel(client, channelId)
    ? whyForbidden(client, channelId)
    : phrase('blocked.unknownChannel');
  return !!cause && say('settings.blocked', { channel: channelMention(channelId), cause });
}
