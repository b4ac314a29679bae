import { ChannelType, type Guild, type GuildMember, type TextChannel } from 'discord.js';
import { FOR_A_CHANNEL, FOR_MAKING_THREADS, permissionNames } from '../../discord/channels/permissions.ts';
import type { Services } from '../../discord/services.ts';
import { HOUR } from '../../lib/durations.ts';
import { speak } from '../../text/catalogue.ts';
import { helloCard } from './cards.ts';

/** Long enough for a restart, or for a manager to let the bot into a channel. */
const NEW_FOR = HOUR;

const TO_POST = ['ViewChannel', 'SendMessages'] as const;

/**
 * Goes by when Discord says that the bot joined, since the event is missed while it is down. A server that is stored
 * has been greeted, or has used the bot already.
 */
export async function greetNewServers({ client, store, routes, log }: Services): Promise<void> {
  const since = Date.now() - NEW_FOR;
  for (const guild of client.guilds.cache.values()) {
    if (!guild.available || !(guild.joinedTimestamp > since) || store.servers.has(guild.id)) continue;
    const { me } = guild.members;
    const channel = me && !me.isCommunicationDisabled() && channelToGreet(guild, me);
    if (!channel) continue;
    const granted = channel.permissionsFor(me);
    const missing = [...FOR_A_CHANNEL, ...FOR_MAKING_THREADS].filter((needed) => !granted.has(needed));
    // Stored first: a hello that is lost does less harm than one that is repeated.
    store.servers.update(guild.id, { locale: guild.preferredLocale });
    await routes.slot('spare');
    await routes
      .post(channel.id, helloCard(permissionNames(missing), speak(guild.preferredLocale)), `hi${guild.id}`)
      .catch((err) => log.warn({ err, serverId: guild.id }, 'A new server was not greeted'));
  }
}

/** Where Discord greets new members; or else the first in which everyone may write, which is seldom #rules. */
function channelToGreet(guild: Guild, me: GuildMember): TextChannel | undefined {
  const open = guild.channels.cache
    .filter((channel): channel is TextChannel => channel.type === ChannelType.GuildText)
    .filter((channel) => channel.permissionsFor(me).has(TO_POST))
    .sort((a, b) => a.rawPosition - b.rawPosition);
  return (
    open.get(guild.systemChannelId ?? '') ??
    open.find((channel) => channel.permissionsFor(guild.roles.everyone).has(TO_POST)) ??
    open.first()
  );
}
