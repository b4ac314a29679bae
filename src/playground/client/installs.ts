// Where the app is offered: through a server that added it, or through a user who did.
import { InteractionContextType as Context, ApplicationIntegrationType as Install } from 'discord.js';
import { type Invocable, invocablesOf } from '../schemas/commands.ts';
import { BOT, type Channel, type User } from '../world/model.ts';
import { granted, isMember } from '../world/permissions.ts';
import type { World } from '../world/world.ts';

export function contextOf({ recipients }: Channel): Context {
  if (!recipients) return Context.Guild;
  return recipients.has(BOT) ? Context.BotDM : Context.PrivateChannel;
}

/** Where the bot is absent it has only the tokens of interactions. */
export function hasBot({ recipients, server }: Channel): boolean {
  return recipients ? recipients.has(BOT) : isMember(server, BOT);
}

export function sharesServerWithBot(world: World, user: User): boolean {
  return [...world.servers.values()].some((server) => isMember(server, BOT) && isMember(server, user));
}

/** Whether a server's install reaches here. It reaches its members' direct messages with the bot too. */
export function isServerInstalled(world: World, channel: Channel, user: User): boolean {
  if (world.application.serversWithCommandsAlone.has(channel.server)) return true;
  return hasBot(channel) && (!channel.recipients || sharesServerWithBot(world, user));
}

export function offeredCommands(world: World, user: User, channel: Channel): Invocable[] {
  const applies = {
    [Install.GuildInstall]: isServerInstalled(world, channel, user),
    [Install.UserInstall]: user.installedApp,
  };
  const isPermitted = (needs: bigint) => needs > 0n && !(needs & ~granted(channel, user));
  return world.commands
    .filter(({ contexts }) => contexts?.includes(contextOf(channel)) ?? true)
    .filter(({ integration_types: types }) => (types ?? [Install.GuildInstall]).some((type) => applies[type]))
    .filter(
      ({ default_member_permissions: needs }) =>
        needs == null || channel.recipients || isPermitted(BigInt(needs)),
    )
    .flatMap(invocablesOf);
}
