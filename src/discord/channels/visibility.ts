// Nobody is told what happened in a channel that they cannot see.
import {
  PermissionFlagsBits as Can,
  ChannelType,
  type Client,
  type NonThreadGuildBasedChannel,
  OverwriteType,
  type Role,
} from 'discord.js';
import type { Place } from '../../messages/live-message.ts';

/** Whether everyone who can read `audience` can read `place` too, whatever roles they hold. */
export function allCanSee(client: Client, audience: Place, place: Place): boolean {
  if (!place.serverId || place.serverId !== audience.serverId) return false;
  if (place.channelId === audience.channelId) return true;
  const [told, room] = [channelOf(client, audience), channelOf(client, place)];
  if (!told || !room || place.inPrivateThread) return false;

  // Members are unknown to us. If any is shut out, so is one with two roles: one lets them in here, one bars them there.
  const { everyone, cache } = room.guild.roles;
  const roles = [...cache.values()].filter(({ tags }) => !tags?.botId);
  const barred = roles.filter(({ id }) => room.permissionOverwrites.cache.get(id)?.deny.any(toRead(room)));
  const singledOut = [told, room]
    .flatMap(({ permissionOverwrites }) => [...permissionOverwrites.cache.values()])
    .filter(({ type, id }) => type === OverwriteType.Member && id !== client.user?.id);
  return ['', ...singledOut.map(({ id }) => id)].every((userId) =>
    roles.every((first) =>
      [everyone, ...barred].every(
        (second) => !reads(told, [first, second], userId) || reads(room, [first, second], userId),
      ),
    ),
  );
}

/** The channel whose permissions hold in a place, if the gateway has told us of it. */
export function channelOf(client: Client, place: Place): NonThreadGuildBasedChannel | undefined {
  const found = client.channels.cache.get(place.parentChannelId ?? place.channelId);
  const channel = found?.isThread() ? found.parent : found;
  if (!channel || channel.isDMBased() || channel.isThread()) return undefined;
  // The library also caches a channel that an interaction only mentions, with no position and no overwrites.
  return channel.rawPosition === undefined ? undefined : channel;
}

export function toRead({ type }: NonThreadGuildBasedChannel): bigint {
  const isVoice = type === ChannelType.GuildVoice || type === ChannelType.GuildStageVoice;
  return isVoice ? Can.ViewChannel | Can.Connect : Can.ViewChannel;
}

/** Discord's order of overwrites. The library works that out only for a member whom it has, or for one role. */
function reads(channel: NonThreadGuildBasedChannel, roles: readonly Role[], userId: string): boolean {
  const { everyone } = channel.guild.roles;
  let granted = roles.reduce((all, role) => all | role.permissions.bitfield, everyone.permissions.bitfield);
  if (granted & Can.Administrator) return true;
  const roleIds = roles.filter((role) => role !== everyone).map(({ id }) => id);
  for (const ids of [[everyone.id], roleIds, [userId]]) {
    const overwrites = ids.flatMap((id) => channel.permissionOverwrites.cache.get(id) ?? []);
    for (const { deny } of overwrites) granted &= ~deny.bitfield;
    for (const { allow } of overwrites) granted |= allow.bitfield;
  }
  return (granted & toRead(channel)) === toRead(channel);
}
