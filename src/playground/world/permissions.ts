import { PermissionFlagsBits as Can } from 'discord.js';
import type { Channel, User } from './model.ts';

/** What @everyone may do, the bot included. */
export const EVERYONE =
  Can.ViewChannel |
  Can.SendMessages |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.UseApplicationCommands |
  Can.CreatePublicThreads |
  Can.SendMessagesInThreads;

export const MANAGERS = { id: '1100000000000000002', permissions: Can.ManageGuild };

export function userPermissions(user: User): bigint {
  return user.managesServer ? EVERYONE | MANAGERS.permissions : EVERYONE;
}

export function botPermissions(channel: Channel): bigint {
  return EVERYONE & ~(channel.thread?.parent ?? channel).denied;
}

export function botMay(channel: Channel, permissions: bigint): boolean {
  return (botPermissions(channel) & permissions) === permissions;
}
