import { existsSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { type Bot, startBot } from './bot.ts';
import { createLog, type Log } from './config/log.ts';
import { describeSettings, type Settings } from './config/settings.ts';
import { tracesOf } from './db/start-checks.ts';
import { StartError } from './lib/start-error.ts';

// On a machine with memory to spare, V8 lets a heap grow fourfold before it collects the garbage.
setFlagsFromString('--heap-growing-percent=30');

export async function serve(settings: Settings): Promise<void> {
  const { token } = settings;
  if (!token) {
    throw new StartError(
      `DISCORD_TOKEN is not set. Put your bot’s token in .env, or try \`shortfuse playground\`. ${describeSettings()}`,
    );
  }
  await run({ ...settings, token }, openLog(settings), (bot) =>
    [`Shortfuse is running. Invite it to a server: ${bot.inviteLink}`, ...bot.notices].join('\n'),
  );
}

export async function playground(settings: Settings): Promise<void> {
  // Loaded here, so that a real bot starts without them.
  const { startStandIn } = await import('./playground/stand-in.ts');
  const { setUpPlayground } = await import('./playground/playground.ts');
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
  const log = openLog(settings);
  // Deleting its database is how the playground is started afresh.
  if (!existsSync(own.databasePath)) for (const file of tracesOf(own.databasePath)) rmSync(file);
  setUpPlayground(standIn.world, own.databasePath, (err) => log.warn({ err }, 'Messages were not kept'));
  await run({ ...settings, ...own }, log, () => `The playground is open at ${standIn.pageUrl}`);
}

function openLog({ logLevel }: Settings): Log {
  // A log on a full disk loses its lines, and must not take the matches with it.
  const log = createLog(
    logLevel,
    process.stdout.on('error', () => {}),
  );
  // Node would stop, and print the failed request with its token. Every match is safe in the database.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  return log;
}

async function run(
  settings: Settings & { token: string },
  log: Log,
  greet: (bot: Bot) => string,
): Promise<never> {
  const { databasePath } = settings;
  const isNew = !existsSync(databasePath);
  const bot = await startBot(settings, log);
  const lines = [
    greet(bot),
    describeSettings(),
    `Database: ${resolve(databasePath)}${isNew ? ' (new and empty: there was none)' : ''}`,
    ...(bot.metricsUrl ? [`Metrics: ${bot.metricsUrl}/metrics and /healthz`] : []),
  ];
  console.log(lines.join('\n'));

  const signalled = new Promise((settle) => process.on('SIGTERM', settle).on('SIGINT', settle));
  const ending = await Promise.race([signalled, bot.dismissed]);
  log.info('Stopping');
  await bot.stop();
  if (ending instanceof StartError) throw ending;
  // A request that is waiting out a rate limit would keep the process alive.
  process.exit(0);
}
