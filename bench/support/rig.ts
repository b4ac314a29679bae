import { type ChildProcess, type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { MINUTE } from '../../src/lib/durations.ts';
import { packagePath } from '../../src/lib/package-path.ts';
import { type StandIn, type StandInOptions, startStandIn } from '../../src/playground/stand-in.ts';
import type { Ask } from '../probe.ts';
import { buildRelease, RELEASE } from './release.ts';

const PROBE = packagePath('dist/bench/probe.js');

const PROGRAMS = {
  shortfuse: () => [PROBE, packagePath('dist/src/main.js'), 'serve'],
  [RELEASE]: () => [PROBE, buildRelease(), 'serve'],
  floor: () => [packagePath('dist/bench/floor-bot.js')],
};

export type Program = keyof typeof PROGRAMS;

export interface Rig {
  readonly discord: StandIn;
  readonly databasePath: string;
  /** Starts a bot in place of the one before. `startUp` is the time until it was ready, in milliseconds. */
  start(program: Program): Promise<{ pid: number; startUp: number; ask: Ask }>;
}

/** Lends a stand-in for Discord and a temporary database, for a bot in a process of its own. */
export async function withRig<T>(use: (rig: Rig) => Promise<T>, options?: StandInOptions): Promise<T> {
  const discord = await startStandIn(options);
  const folder = mkdtempSync(join(tmpdir(), 'shortfuse-bench-'));
  const databasePath = join(folder, 'bench.db');
  // Nothing is inherited, and the folder has no .env, so a real token is never picked up.
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: databasePath,
    TAPS_PER_SECOND: '1000000',
    DOUBLE_TAP_MS: '0',
    LOG_LEVEL: 'warn',
  };
  const warnings: string[] = [];
  let bot: ChildProcess | undefined;

  async function stop(): Promise<void> {
    if (bot?.kill()) await once(bot, 'exit');
  }

  async function start(program: Program) {
    await stop();
    const line = PROGRAMS[program]();
    const startedAt = performance.now();
    // Node's own options are passed on, so that `node --cpu-prof` profiles the bot too.
    const child = spawn(process.execPath, [...process.execArgv, ...line], {
      cwd: folder,
      env,
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    }) as ChildProcessByStdio<null, Readable, null>;
    bot = child;
    const greeted = new Promise((resolve) =>
      createInterface(child.stdout).on('line', (line) =>
        line.startsWith('{') ? warnings.push(line) : resolve(line),
      ),
    );
    await Promise.race([greeted, once(child, 'exit')]);
    if (!child.pid || child.exitCode !== null) throw new Error(`The ${program} bot did not start`);
    async function ask(question: string) {
      child.send(question);
      const [{ answer }] = await once(child, 'message', { signal: AbortSignal.timeout(MINUTE) });
      return answer;
    }
    return { pid: child.pid, startUp: performance.now() - startedAt, ask: ask as Ask };
  }

  function clearUp(): void {
    bot?.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }

  process.once('exit', clearUp);
  try {
    return await use({ discord, databasePath, start });
  } finally {
    await stop();
    await discord.close();
    process.off('exit', clearUp);
    clearUp();
    if (warnings.length > 0)
      console.warn(`The bot logged ${warnings.length} warnings. The first: ${warnings[0]}`);
  }
}
