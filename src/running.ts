import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { type Bot, startBot } from './bot.ts';
import { createLog } from './log.ts';
import { startStandIn } from './playground/stand-in.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';

export async function serve(settings: Settings): Promise<void> {
  const { token } = settings;
  if (!token) {
    throw new StartError(
      'DISCORD_TOKEN is not set. Put your bot’s token in .env, or try `shortfuse playground`.',
    );
  }
  const bot = await startBot({ ...settings, token }, createLog(settings.logLevel));
  console.log(`Shortfuse is running. Invite it to a server: ${bot.inviteLink}`);
  await runUntilStopped(bot);
}

export async function playground(settings: Settings): Promise<void> {
  const port = settings.playgroundPort;
  const standIn = await startStandIn({ port }).catch((error: Error) => {
    throw new StartError(`PLAYGROUND_PORT ${port} cannot be used (${error.message}). Set another.`);
  });
  const own = {
    token: standIn.token,
    apiUrl: standIn.apiUrl,
    databasePath: join(dirname(settings.databasePath), 'playground.db'),
    shardCount: undefined,
    shardIds: undefined,
  };
  const bot = await startBot({ ...settings, ...own }, createLog(settings.logLevel));
  console.log(`The playground is open at ${standIn.pageUrl}`);
  await runUntilStopped(bot);
}

async function runUntilStopped(bot: Bot): Promise<never> {
  const ending = await Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT'), bot.dismissed]);
  await bot.stop();
  if (typeof ending === 'number') {
    throw new StartError(
      `Discord closed the connection for good (${ending}). Check DISCORD_TOKEN and SHARD_COUNT.`,
    );
  }
  // A request that is waiting out a rate limit would keep the process alive.
  process.exit(0);
}
