import { setTimeout as sleep } from 'node:timers/promises';
import { type APIApplicationCommand, ApplicationCommandType, type Client, Routes } from 'discord.js';
import { HOUR, SECOND } from '../../lib/durations.ts';
import type { Log } from '../../log.ts';
import { waitAskedBy } from '../api/api-errors.ts';
import type { Command } from '../command.ts';

/**
 * Settles after the first try. If that fails, the bot serves with the commands that Discord already has, and this
 * keeps trying until it is stopped.
 */
export async function registerCommands(
  client: Client<true>,
  commands: readonly Command[],
  log: Log,
  signal: AbortSignal,
  failures = 0,
): Promise<void> {
  const route = Routes.applicationCommands(client.application.id);
  try {
    // Discord refuses a list that drops the entry point that turning on Activities adds.
    const entryPoints = ((await client.rest.get(route)) as APIApplicationCommand[]).filter(
      ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
    );
    await client.rest.put(route, { body: [...commands.map(({ definition }) => definition), ...entryPoints] });
  } catch (err) {
    const wait = Math.max(waitAskedBy(err), Math.min(SECOND * 2 ** failures, HOUR));
    log.warn({ err, retryInSeconds: wait / SECOND }, 'The commands could not be registered');
    sleep(wait, undefined, { signal, ref: false }).then(
      () => registerCommands(client, commands, log, signal, failures + 1),
      () => {},
    );
  }
}
