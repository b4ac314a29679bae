// Loses the disk under a busy bot, restores from Litestream's copy, plays on, and says what was lost.
// It all happens in temporary folders, against the stand-in for Discord. LITESTREAM names the program.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { addPlayer } from '../dist/bench/support/player.js';
import { withRig } from '../dist/bench/support/rig.js';
import { packagePath } from '../dist/src/lib/package-path.js';
import { readStatus } from '../dist/src/monitoring/status.js';

const LITESTREAM = process.env.LITESTREAM ?? 'litestream';
const CONFIG = ['-config', packagePath('docs/litestream.yml')];
const PLAYERS = 8;
const BETWEEN_TAPS_MS = 250;
const TURNS_AFTERWARDS = 3;
const MOST_SECONDS_LOST = 5;

if (spawnSync(LITESTREAM, ['version']).error) {
  console.error('The drill needs Litestream 0.5. Put it on the PATH, or set LITESTREAM to the program.');
  process.exit(1);
}

const secondsSince = (time, now = performance.now()) => ((now - time) / 1000).toFixed(1);

async function until(what, isSo) {
  for (const giveUpAt = performance.now() + 90_000; !isSo(); await sleep(50))
    if (performance.now() > giveUpAt) throw new Error(`Waited in vain for ${what}`);
}

/** Has everyone play until the function that this gives is called. */
function keepPlaying(players, onTurn) {
  let isOn = true;
  for (const player of players)
    void (async () => {
      for (; isOn; await sleep(BETWEEN_TAPS_MS)) if ((await player.act()) === 'turn') onTurn(player);
    })();
  return () => {
    isOn = false;
  };
}

function contentsOf(path) {
  const database = new Database(path, { readonly: true });
  const column = (query) => database.prepare(query).pluck().all();
  const contents = {
    orders: column("SELECT count(*) FROM orders WHERE source = 'person'")[0],
    matchIds: column('SELECT id FROM matches'),
    integrity: column('PRAGMA integrity_check').join(),
  };
  database.close();
  return contents;
}

/** Gives the seconds that a forgotten name stays in the database's files while Litestream reads them. */
async function timeToForget(discord, databasePath) {
  const { actions, world, general } = discord;
  const user = world.addUser('Xyzzy');
  const isKept = () => ['', '-wal'].some((ending) => readFileSync(databasePath + ending).includes(user.name));
  await actions.command(user, general, 'play', {});
  await until('the name to be stored', isKept);
  await actions.press(user, (await actions.command(user, general, 'forget', {})).message, 'forget');
  const forgottenAt = performance.now();
  await until('the name to go', () => !isKept());
  return secondsSince(forgottenAt);
}

await withRig(async ({ discord, databasePath, start }) => {
  const replica = mkdtempSync(join(tmpdir(), 'shortfuse-replica-'));
  const env = {
    PATH: process.env.PATH,
    DATABASE_PATH: databasePath,
    REPLICA_URL: pathToFileURL(replica).href,
  };
  const bot = await start('shortfuse');
  const copier = spawn(LITESTREAM, ['replicate', ...CONFIG], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  process.once('exit', () => {
    copier.kill('SIGKILL');
    rmSync(replica, { recursive: true, force: true });
  });

  const players = Array.from({ length: PLAYERS }, () => addPlayer(discord, { level: 'easy' }));
  const turnTimes = [];
  const stopPlaying = keepPlaying(players, () => turnTimes.push(performance.now()));
  await until('the first copy', () => readdirSync(replica).length > 0);
  console.log(
    `A name left the database and its -wal file ${await timeToForget(discord, databasePath)} s after /forget.`,
  );
  await sleep(3000 + Math.random() * 3000);

  const killedAt = performance.now();
  process.kill(bot.pid, 'SIGKILL');
  copier.kill('SIGKILL');
  stopPlaying();
  await once(copier, 'exit');
  await until('the bot to die', () => readStatus(databasePath).processes.length === 0);
  const before = contentsOf(databasePath);
  const folder = dirname(databasePath);
  for (const file of readdirSync(folder)) rmSync(join(folder, file), { recursive: true });
  console.log(
    `Killed both and deleted the folder, with ${before.orders} orders in ${before.matchIds.length} matches.`,
  );

  const restoringAt = performance.now();
  execFileSync(LITESTREAM, ['restore', ...CONFIG, databasePath], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const restored = contentsOf(databasePath);
  await start('shortfuse');
  await until('a healthy bot', () => readStatus(databasePath).healthy);
  console.log(
    `Restored and serving after ${secondsSince(restoringAt)} s. Integrity check: ${restored.integrity}.`,
  );

  const lost = before.orders - restored.orders;
  const secondsLost = lost > 0 ? secondsSince(turnTimes.at(-lost) ?? 0, killedAt) : '0';
  const matchesLost = before.matchIds.length - restored.matchIds.length;
  console.log(`Lost: ${lost} orders and ${matchesLost} new matches, from the last ${secondsLost} s.`);

  const newcomer = addPlayer(discord, { level: 'easy' });
  const turns = new Map([...players, newcomer].map((player) => [player, 0]));
  const stopAgain = keepPlaying([...turns.keys()], (player) => turns.set(player, turns.get(player) + 1));
  await until('everyone to play on', () => Math.min(...turns.values()) >= TURNS_AFTERWARDS);
  stopAgain();
  const newIds = contentsOf(databasePath).matchIds.filter((id) => !restored.matchIds.includes(id));
  const [lastOld, firstNew] = [Math.max(...before.matchIds), Math.min(...newIds)];
  console.log(
    `Everyone played on. The last match before was #${lastOld}, and the first after is #${firstNew}.`,
  );

  const hasPassed = restored.integrity === 'ok' && firstNew > lastOld && secondsLost <= MOST_SECONDS_LOST;
  console.log(hasPassed ? 'The drill passed.' : 'The drill FAILED.');
  process.exitCode = hasPassed ? 0 : 1;
});
