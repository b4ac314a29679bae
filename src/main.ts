#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { program } from 'commander';
import { arenaCommand } from './arena/command.ts';
import { newBotCommand } from './arena/new-bot.ts';
import { readSettings } from './config/settings.ts';
import { packagePath } from './lib/package-path.ts';
import { StartError } from './lib/start-error.ts';

// Loaded on demand, so that the arena and a backup start without discord.js or canvas.
const running = () => import('./running.ts');

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };

program
  .name('shortfuse')
  .version(version)
  .description('A Discord bot that hosts turn-based matches. Settings come from .env.');

program
  .command('start')
  .description('serve if there is a DISCORD_TOKEN, or else open the playground')
  .action(async () => {
    const settings = readSettings();
    const { serve, playground } = await running();
    await (settings.token ? serve : playground)(settings);
  });

program
  .command('serve')
  .description('run the bot on Discord')
  .action(async () => (await running()).serve(readSettings()));

program
  .command('playground')
  .description('play in a browser, with no token')
  .action(async () => (await running()).playground(readSettings()));

program.addCommand(arenaCommand).addCommand(newBotCommand);

program
  .command('status')
  .description('exit with 0 only if a bot on this database is connected and keeping up')
  .option('--json', 'print it as JSON')
  .action(async ({ json }: { json?: boolean }) => {
    const { readStatus, describeStatus } = await import('./monitoring/status.ts');
    const status = readStatus(readSettings().databasePath);
    console.log(json ? JSON.stringify(status, null, 2) : describeStatus(status));
    if (!status.healthy) process.exitCode = 1;
  });

program
  .command('backup')
  .description('write a consistent copy of the database, even while the bot runs')
  .argument('<file>', 'the new file to write')
  .action(async (file: string) => {
    const { backUpDatabase } = await import('./db/backup.ts');
    const { databasePath } = readSettings();
    if (!existsSync(databasePath))
      throw new StartError(
        `There is no database at ${databasePath} yet. Set DATABASE_PATH to back up another.`,
      );
    // It finishes first, so that no part of a copy is left lying about.
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => {});
    backUpDatabase(databasePath, file);
    console.log(`Backed up to ${file}`);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  program.error(error.message);
}
