import { PermissionFlagsBits as Can, ChannelType } from 'discord.js';
import { BOT, type Channel, type Role, type Server, type User } from './model.ts';

/** What @everyone may do in a new server, the bot included. */
export const EVERYONE =
  Can.ViewChannel |
  Can.SendMessages |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.UseApplicationCommands |
  Can.UseExternalApps |
  Can.Connect |
  Can.CreatePublicThreads |
  Can.SendMessagesInThreads;

/** What an app is said to have in a direct message, or where it has no member. */
const WITHOUT_A_MEMBER = Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone | Can.UseExternalEmojis;
const IN_TIME_OUT = Can.ViewChannel | Can.ReadMessageHistory;

export function isMember(server: Server, user: User): boolean {
  return user === BOT ? server.status !== 'removed' : !server.members.get(user)?.gone;
}

/** Without @everyone. */
export function rolesOf(server: Server, user: User): Role[] {
  const given = [...(server.members.get(user)?.roles ?? [])];
  return user.managesServer ? [server.managers, ...given] : given;
}

export function serverPermissions(server: Server, user: User): bigint {
  return rolesOf(server, user).reduce((all, role) => all | role.permissions, server.everyone.permissions);
}

/** What roles and overwrites grant, which is all that Discord reports. `may` knows the unreported rules too. */
export function granted(channel: Channel, user: User): bigint {
  const { server, deniedTo } = channel.thread?.parent ?? channel;
  return [server.everyone, ...rolesOf(server, user), user].reduce(
    (left, whom) => left & ~(deniedTo.get(whom) ?? 0n),
    serverPermissions(server, user),
  );
}

/** In a server that lacks the bot, the app may attach files only where everyone may. */
export function appPermissions(channel: Channel): bigint {
  if (channel.recipients) return WITHOUT_A_MEMBER;
  const has = granted(channel, BOT);
  return isMember(channel.server, BOT) ? has : WITHOUT_A_MEMBER & (has | ~Can.AttachFiles);
}

export function may(channel: Channel, user: User, wanted: bigint): boolean {
  if (!canSee(channel, user)) return false;
  const limit = channel.server.members.get(user)?.timedOutUntil ? IN_TIME_OUT : ~0n;
  return (granted(channel, user) & limit & wanted) === wanted;
}

export function canSee(channel: Channel, user: User): boolean {
  const { recipients, server, thread, type } = channel;
  if (recipients) return recipients.has(user);
  const has = granted(channel, user);
  if (!isMember(server, user) || !(has & Can.ViewChannel)) return false;
  if (type === ChannelType.PrivateThread)
    return Boolean(thread?.members.has(user) || has & Can.ManageThreads);
  const isVoice = type === ChannelType.GuildVoice || type === ChannelType.GuildStageVoice;
  return !isVoice || Boolean(has & Can.Connect);
}

/** Send Messages counts for nothing inside a thread. */
export function permissionToWrite({ thread }: Channel): bigint {
  return thread ? Can.SendMessagesInThreads : Can.SendMessages;
}

export function isLockedFor(channel: Channel, user: User): boolean {
  return Boolean(channel.thread?.locked) && !may(channel, user, Can.ManageThreads);
}

/** A forum or media channel has posts, which are threads, and no messages of its own. */
export function holdsOnlyPosts({ type }: Channel): boolean {
  return type === ChannelType.GuildForum || type === ChannelType.GuildMedia;
}
