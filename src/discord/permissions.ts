import { type Client, OAuth2Scopes, type PermissionsBitField } from 'discord.js';
import { type Phrase, phrase } from '../text/phrase.ts';

const FOR_A_CHANNEL = ['ViewChannel', 'SendMessages', 'AttachFiles'] as const;
const FOR_A_THREAD = ['ViewChannel', 'SendMessagesInThreads', 'AttachFiles'] as const;
export const FOR_MAKING_THREADS = [
  'CreatePublicThreads',
  'SendMessagesInThreads',
  'ReadMessageHistory',
] as const;

type Permission = (typeof FOR_A_CHANNEL | typeof FOR_MAKING_THREADS)[number];

/** What the bot lacks to keep a board in a channel or thread. */
export function missingForBoard(granted: Readonly<PermissionsBitField>, isThread: boolean): Permission[] {
  return (isThread ? FOR_A_THREAD : FOR_A_CHANNEL).filter((permission) => !granted.has(permission));
}

/** The same, from what the gateway has told us; nothing, if it has not told us enough. */
export function missingInChannel(client: Client, channelId: string): Permission[] {
  const channel = client.channels.cache.get(channelId);
  if (!channel || channel.isDMBased() || !channel.guild.members.me) return [];
  const granted = channel.permissionsFor(channel.guild.members.me);
  return granted ? missingForBoard(granted, channel.isThread()) : [];
}

export function permissionNames(permissions: readonly Permission[]): Phrase[] {
  return permissions.map((permission) => phrase(`permission.${permission}`));
}

export function inviteLink(client: Client<true>): string {
  return client.generateInvite({
    scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
    permissions: [...FOR_A_CHANNEL, ...FOR_MAKING_THREADS],
  });
}
