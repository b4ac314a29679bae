// Another process holds the write lock, as Litestream does for a checkpoint and Shortfuse for a migration.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DiscordClock } from '../../../../src/discord/api/discord-clock.ts';
import { packagePath } from '../../../../src/lib/package-path.ts';
import { describeStatus, readStatus } from '../../../../src/monitoring/status.ts';
import { openBot } from '../../support/bot.ts';
import { until } from '../../support/until.ts';
import { openHost } from '../hosting.ts';
import { matchIdOn, STAY, Watched, watchDuel, watchSolo } from '../watched.ts';

function lock({ databasePath }) {
  const holder = new Database(databasePath).exec('BEGIN IMMEDIATE');
  onTestFinished(() => void holder.close());
  return holder;
}

test('orders wait for the lock, hold up nobody, and are played though their deadline falls', async () => {
  const bot = await openBot();
  const [duel, solo] = [await watchDuel(bot), await watchSolo(bot, bot.cat)];
  duel.fall();
  const holder = lock(bot);
  const typed = bot.bob.type('/move stay');
  const taps = Promise.all([bot.ann.tap(duel.board, STAY), bot.cat.tap(solo.board, STAY)]);
  expect((await bot.dan.command('help')).answeredBy).toBe('reply');
  expect((await taps).map(({ answeredBy }) => answeredBy)).toEqual(['deferUpdate', 'deferUpdate']);
  holder.close();
  expect((await typed).text).toContain('✓ Turn 2:');
  await bot.ann.sees('✓ Turn 2:');
  await Promise.all([duel.settled(), solo.settled()]);
  expect([duel.match.turn, duel.missedTurns, solo.match.turn]).toEqual([3, [0, 0], 2]);
});

test('commands and other taps wait too, and each is done once, for the right eyes', async () => {
  const bot = await openBot();
  const challenge = await bot.ann.command('play', { opponent: bot.bob });
  bot.dan.user.installedApp = true;
  const abroad = bot.dan.in(bot.addServerWithoutBot('Abroad'));
  const crowd = Array.from({ length: 15 }, (_, n) => bot.addPerson(`P${n}`, {}, bot.addServer(`S${n}`)));
  await until(() => !new Watched(bot, matchIdOn(challenge), []).isBehind);
  // The day's puzzles and the sprites are made once, which must not eat into the crowd's three seconds.
  await bot.ann.command('puzzle');
  const holder = lock(bot);
  const plays = [abroad, ...crowd].map((person) => person.command('play', { level: 'easy' }));
  const puzzle = bot.cat.command('puzzle');
  expect((await bot.bob.tap(challenge, 'Accept')).answeredBy).toBe('deferUpdate');
  holder.close();
  await Promise.all(plays);
  expect(await puzzle).toMatchObject({ isPrivate: true, pictures: [expect.anything()] });
  await until(() => bot.store.matches.get(matchIdOn(challenge)).state === 'running');
  for (const person of [abroad, ...crowd]) await person.sees(({ pictures }) => pictures.length > 0);
  await until(() => abroad.messages.length === 1);
  expect(abroad.messages[0].isPrivate).toBe(false);
  expect(bot.store.sql.number('SELECT count(*) FROM matches', {})).toBe(plays.length + 3);

  const solo = new Watched(bot, matchIdOn(abroad.messages[0]), [abroad]);
  await solo.settled();
  await abroad.type('/move stay');
  await solo.settled();
  expect(solo.match.turn).toBe(2);
});

test('a migration says so, `status` does too, and a second process waits for it', async () => {
  const { launch, running, folder } = await openHost();
  const DATABASE_PATH = join(folder, 'old.db');
  writeFileSync(DATABASE_PATH, gunzipSync(readFileSync(packagePath('tests/released/0.1.0.db.gz'))));
  const settings = { DATABASE_PATH, SHARD_COUNT: '2' };
  const nodeOptions = ['--import', join(import.meta.dirname, 'slow-migration.js')];
  const says = ({ output }, words) =>
    until(
      () => output.stdout.includes(words),
      () => words,
      30_000,
    );
  const first = launch({ ...settings, SHARDS: '0' }, { nodeOptions });
  await says(first, 'Migrating the database');
  const second = launch({ ...settings, SHARDS: '1' });
  await says(second, 'Waiting for another Shortfuse process');
  expect(describeStatus(readStatus(DATABASE_PATH))).toContain(`Pid ${first.pid} is migrating`);
  first.stdin.end();
  await Promise.all([running(first), running(second)]);
  expect(second.output.stdout).not.toContain('Migrating');
  expect(describeStatus(readStatus(DATABASE_PATH))).not.toContain('migrating');
});

test('"busy" promises time back to a player, and nothing to someone who tapped Join', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const lobby = await bot.cat.command('play', { opponent: bot.dan });
  const ageOf = vi.spyOn(DiscordClock.prototype, 'ageOf').mockReturnValue(2200);
  onTestFinished(() => ageOf.mockRestore());
  expect((await bot.ann.tap(duel.board, STAY)).text).toMatch(/too busy.+not played.+turn/);
  expect((await bot.dan.tap(lobby, 'Accept')).text).toMatch(/too busy.+nothing was done.+moment\.$/);
});
