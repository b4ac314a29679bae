import { ChannelType, type Client, type Guild, type PermissionsBitField } from 'discord.js';
import { type Phrase, phrase } from '../../text/phrase.ts';

export const FOR_A_CHANNEL = ['ViewChannel', 'SendMessages', 'AttachFiles'] as const;
const FOR_A_THREAD = ['ViewChannel', 'SendMessagesInThreads', 'AttachFiles'] as const;
const FOR_VOICE_CHAT = [...FOR_A_CHANNEL, 'Connect'] as const;
export const FOR_MAKING_THREADS = [
  'CreatePublicThreads',
  'SendMessagesInThreads',
  'ReadMessageHistory',
] as const;

type Permission = (typeof FOR_VOICE_CHAT | typeof FOR_MAKING_THREADS)[number];

/** What a message needs, where that is not `FOR_A_CHANNEL`. In a forum it is in a post, which is a thread. */
const NEEDED: Partial<Record<ChannelType, readonly Permission[]>> = {
  [ChannelType.PublicThread]: FOR_A_THREAD,
  [ChannelType.PrivateThread]: FOR_A_THREAD,
  [ChannelType.AnnouncementThread]: FOR_A_THREAD,
  [ChannelType.GuildForum]: FOR_A_THREAD,
  [ChannelType.GuildMedia]: FOR_A_THREAD,
  [ChannelType.GuildVoice]: FOR_VOICE_CHAT,
  [ChannelType.GuildStageVoice]: FOR_VOICE_CHAT,
};

/** Whether a message in such a channel can start a thread. */
export function takesThreads(type: ChannelType | undefined): boolean {
  return type === ChannelType.GuildText || type === ChannelType.GuildAnnouncement;
}

/** What the bot lacks to keep a message in a channel of this type. */
export function missingForBoard(
  granted: Readonly<PermissionsBitField>,
  type = ChannelType.GuildText,
): Permission[] {
  return (NEEDED[type] ?? FOR_A_CHANNEL).filter((permission) => !granted.has(permission));
}

/** The same, from what the gateway has told us; unknown, if it has not told us enough. */
export function missingInChannel(client: Client, channelId: string): Permission[] | undefined {
  const channel = client.channels.cache.get(channelId);
  if (!channel || channel.isDMBased() || !channel.guild.members.me) return undefined;
  // The library also caches a channel that an interaction only mentions, with no position and no overwrites.
  if (!channel.isThread() && channel.rawPosition === undefined) return undefined;
  const granted = channel.permissionsFor(channel.guild.members.me);
  return granted ? missingForBoard(granted, channel.type) : undefined;
}

/** What we know to keep the bot out of a channel, if anything. A time-out takes permissions away whatever the roles. */
export function whyForbidden(
  client: Client,
  channelId: string,
  missing = missingInChannel(client, channelId),
): Phrase | undefined {
  const channel = client.channels.cache.get(channelId);
  if (channel && !channel.isDMBased() && channel.guild.members.me?.isCommunicationDisabled())
    return phrase('blocked.timeOut');
  return missing?.length
    ? phrase('blocked.permissions', { permissions: permissionNames(missing) })
    : undefined;
}

/** Why a mention of a role would notify nobody, if it would not. */
export function whyRoleIsSilent(
  guild: Guild,
  roleId: string,
  granted: Readonly<PermissionsBitField>,
): Phrase | undefined {
  const role = guild.roles.cache.get(roleId);
  if (!role) return phrase('call.roleGone');
  return role.mentionable || granted.has('MentionEveryone') ? undefined : phrase('call.notMentionable');
}

export function permissionNames(permissions: readonly Permission[]): Phrase[] {
  return permissions.map((permission) => phrase(`permission.${permission}`));
}
