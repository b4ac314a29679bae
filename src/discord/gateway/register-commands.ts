import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type Client,
  InteractionContextType,
  Routes,
} from 'discord.js';
import type { Log } from '../../config/log.ts';
import { HOUR, SECOND } from '../../lib/durations.ts';
import { waitAskedBy } from '../api/api-errors.ts';
import type { Command } from '../command.ts';
import { fetchApplication } from './application.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/**
 * Settles after the first try. If that fails, the bot serves with the commands that Discord already has, and this
 * keeps trying until it is stopped. `onTried` is told whether Discord is known to have any.
 */
export async function registerCommands(
  client: Client<true>,
  commands: readonly Command[],
  log: Log,
  signal: AbortSignal,
  onTried: (hasCommands: boolean) => void,
  failures = 0,
): Promise<void> {
  const route = Routes.applicationCommands(client.application.id);
  let hasCommands = false;
  try {
    const present = (await client.rest.get(route)) as APIApplicationCommand[];
    // Discord refuses a list that drops the entry point that turning on Activities adds.
    const entryPoints = present.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    hasCommands = present.length > entryPoints.length;
    const allowed = allowedBy(await fetchApplication(client), commands);
    await client.rest.put(route, { body: [...allowed, ...entryPoints] });
    hasCommands = allowed.length > 0;
  } catch (err) {
    const wait = Math.max(waitAskedBy(err), Math.min(SECOND * 2 ** failures, HOUR));
    log.warn({ err, retryInSeconds: wait / SECOND }, 'The commands could not be registered');
    sleep(wait, undefined, { signal, ref: false }).then(
      () => registerCommands(client, commands, log, signal, onTried, failures + 1),
      () => {},
    );
  }
  onTried(hasCommands);
}

/** Discord refuses the whole list if one command names a kind of install that the app has turned off. */
function allowedBy({ integration_types_config }: APIApplication, commands: readonly Command[]) {
  const installs = integration_types_config ?? { [GuildInstall]: {} };
  return commands.flatMap(({ definition }) => {
    const integration_types = (definition.integration_types ?? [GuildInstall]).filter(
      (type) => type in installs,
    );
    const contexts = definition.contexts?.filter(
      (context) => context !== InteractionContextType.PrivateChannel || UserInstall in installs,
    );
    return integration_types.length > 0 ? [{ ...definition, integration_types, contexts }] : [];
  });
}
