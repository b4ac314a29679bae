// Nobody is told what happened in a channel that they cannot see.
import {
  PermissionFlagsBits as Can,
  ChannelType,
  type Client,
  type NonThreadGuildBasedChannel,
  OverwriteType,
  type Role,
} from 'discord.js';
import { isBetweenStrangers, playerOf } from '../../match/rules/players.ts';
import type { LiveMessage, Place } from '../../messages/live-message.ts';
import type { Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { InteractionContext } from '../context.ts';

/** Match numbers can be guessed, so one is open only to its players, and to those who can see where it was shown. */
export function mayView(context: InteractionContext, match: Match): boolean {
  const { store, person, interaction, publicTap } = context;
  const player = playerOf(match, person.id);
  if (!player) return placesOf(store, match.id).some((place) => canSee(context, place));
  // Whatever a stranger did at the other side's board would be done there under their own name.
  const isAway = !!interaction.guildId && interaction.guildId !== player.serverId;
  return !(publicTap && isAway && isBetweenStrangers(match));
}

/** Whether the person can see the channel of a tournament's card. */
export function canSeeTournament(context: InteractionContext, id: number): boolean {
  return context.store.messages.of('tournament', id).some((card) => canSee(context, card));
}

/** Whether everyone who reads the channel of an interaction could see where a match was shown. */
export function isOpenToAllHere(context: InteractionContext, matchId: number): boolean {
  return placesOf(context.store, matchId).some((place) => allHereCanSee(context, place));
}

export function allHereCanSee({ interaction }: InteractionContext, place: Place): boolean {
  const { client, guildId, channelId } = interaction;
  return allCanSee(client, { serverId: guildId, channelId }, place);
}

/** Where a match has been shown to more than one person. */
function placesOf(store: Store, matchId: number): LiveMessage[] {
  return [
    ...store.messages.of('match', matchId).filter(({ userId }) => !userId),
    ...store.messages.of('result', matchId).filter(({ messageId }) => messageId),
  ];
}

/** Whether the person can see a place in the server that they ask from. A private thread counts only from inside. */
export function canSee({ interaction }: InteractionContext, place: Place): boolean {
  if (!interaction.inCachedGuild() || place.serverId !== interaction.guildId) return false;
  if (place.channelId === interaction.channelId) return true;
  const channel = !place.inPrivateThread && channelOf(interaction.client, place);
  return !!channel && channel.permissionsFor(interaction.member).has(toRead(channel));
}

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
function channelOf(client: Client, place: Place): NonThreadGuildBasedChannel | undefined {
  const found = client.channels.cache.get(place.parentChannelId ?? place.channelId);
  const channel = found?.isThread() ? found.parent : found;
  if (!channel || channel.isDMBased() || channel.isThread()) return undefined;
  // The library also caches a channel that an interaction only mentions, with no position and no overwrites.
  return channel.rawPosition === undefined ? undefined : channel;
}

function toRead({ type }: NonThreadGuildBasedChannel): bigint {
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
