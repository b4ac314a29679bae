import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import { FEATURES } from '../../../src/features.ts';
import { packagePath } from '../../../src/lib/package-path.ts';
import { openStore } from '../../../src/match/store.ts';
import { emptyDatabase } from '../../empty-database.ts';
import { SHORT_LIVED } from '../../short-lived.ts';
import { temporaryFolder } from '../../temporary-folder.ts';
import { openDiscord } from '../support/discord.ts';
import { until } from '../support/until.ts';

/** A stand-in for Discord and a database, with real `shortfuse serve` processes to start on them. */
export async function openHost() {
  const folder = temporaryFolder();
  const databasePath = emptyDatabase(join(folder, 'data', 'shortfuse.db'));
  const discord = await openDiscord();
  const store = openStore(databasePath, FEATURES);
  onTestFinished(() => store.close());

  /** `prelude` is for the shell that then becomes the bot. */
  function launch(settings = {}, { prelude = ':', command = 'serve', nodeOptions = [] } = {}) {
    const main = inject('main') ?? packagePath('dist/src/main.js');
    const line = [process.execPath, ...SHORT_LIVED, ...nodeOptions, main, ...command.split(' ')];
    const child = spawn('sh', ['-c', `${prelude}; exec "$0" "$@"`, ...line], {
      cwd: folder,
      env: {
        PATH: process.env.PATH,
        DISCORD_TOKEN: discord.login.token,
        DISCORD_API_URL: discord.login.apiUrl,
        TAPS_PER_SECOND: '1000',
        DOUBLE_TAP_MS: '0',
        ...settings,
      },
    });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
    const exited = once(child, 'close').then(([code]) => code);
    const kill = (signal = 'SIGKILL') => {
      child.kill(signal);
      return exited;
    };
    onTestFinished(async () => {
      await kill();
      expect(JSON.stringify(output)).not.toContain(discord.login.token);
    });
    return { pid: child.pid, stdin: child.stdin, output, exited, kill };
  }

  async function running(bot) {
    await until(
      () => bot.output.stdout.includes('Shortfuse is running'),
      () => `a start: ${bot.output.stderr}`,
      50_000,
    );
    return bot;
  }

  const serve = (settings = {}) => running(launch(settings));

  return { ...discord, store, folder, databasePath, launch, running, serve };
}
