import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { claimShards } from '../../../../src/db/processes.ts';
import { MINUTE } from '../../../../src/lib/durations.ts';
import { readStatus } from '../../../../src/monitoring/status.ts';
import { turnOf } from '../../playing.ts';
import { setDeadline } from '../../support/deadline.ts';
import { until } from '../../support/until.ts';
import { openHost } from '../hosting.ts';
import { STAY, watchDuel, watchSolo } from '../watched.ts';

const MEGABYTE = 2 ** 20;

test('a bad token stops the start with one line that names it and the cure', async () => {
  const { launch } = await openHost();
  const { exited, output } = launch({ DISCORD_TOKEN: 'not.the.token' });
  expect(await exited).toBe(1);
  expect(output).toEqual({ stdout: '', stderr: expect.stringMatching(/^DISCORD_TOKEN .+Reset Token\.\n$/) });
});

test('a token that is reset while the bot runs stops it with one line that names it', async () => {
  const host = await openHost();
  const { exited, output } = await host.serve();
  await watchSolo(host);
  host.revokeToken();
  await host.ann.type('/move stay');
  expect(await exited).toBe(1);
  expect(output.stderr).toMatch(/^DISCORD_TOKEN .+Reset Token\.\n$/);
});

test('on SIGTERM the request in flight is finished, and the bot leaves without an error', async () => {
  const host = await openHost();
  const bot = await host.serve();
  const solo = await watchSolo(host);
  const edit = host.traffic.hold('edit');
  await host.ann.type('/move stay');
  await edit.arrived;
  const exited = bot.kill('SIGTERM');
  await until(() => bot.output.stdout.includes('Stopping'));
  edit.release();
  expect(await exited).toBe(0);
  expect(turnOf(await solo.settled())).toBe(2);
  expect(bot.output.stderr).toBe('');
  expect(bot.output.stdout).not.toMatch(/"level":[45]0/);
  await until(() => host.gateway.connectedShards.length === 0);
});

test('a second serve is refused, naming the first, and the status follows the first to its death', async () => {
  const host = await openHost();
  const first = await host.serve({ DATABASE_PATH: 'new.db' });
  expect(first.output.stdout).toMatch(/Settings: .+\nDatabase: \/.+new\.db \(new and empty/);
  const second = host.launch({ DATABASE_PATH: join(host.folder, 'new.db') });
  const status = host.launch({ DATABASE_PATH: 'new.db' }, { command: 'status --json' });
  expect([await second.exited, await status.exited]).toEqual([1, 0]);
  expect(second.output.stderr).toMatch(new RegExp(`^Shortfuse is already running .+ pid ${first.pid} .+\n$`));
  expect(JSON.parse(status.output.stdout)).toMatchObject({ healthy: true, processes: [{ pid: first.pid }] });

  await first.kill();
  const after = host.launch({ DATABASE_PATH: 'new.db' }, { command: 'status' });
  expect(await after.exited).toBe(1);
  expect(after.output.stdout).toContain('not-running');
});

test('with the disk full, a player is told that the order was not saved, and the bot stays up', async () => {
  const host = await openHost();
  const { ann, store, world } = host;
  // No file of the bot's may pass 1 or 2 MB, by the shell's size of block. Its log has done so already.
  writeFileSync(join(host.folder, 'log'), Buffer.alloc(3 * MEGABYTE));
  const bot = host.launch({}, { prelude: 'ulimit -f 2048; exec >>log' });
  await until(() => world.commands.length > 0, undefined, 50_000);
  const duel = await watchDuel(host);

  store.transaction(() => {
    duel.fall();
    store.servers.update('1', { locale: 'x'.repeat(3 * MEGABYTE) });
  });
  expect((await ann.tap(duel.board, STAY)).text).toContain('**not saved**');
  expect(duel.match.orders).toEqual([undefined, undefined]);
  expect((await ann.command('board', { text: true })).text).toMatch(/turn 2/i);

  const operator = new Database(host.databasePath);
  operator.pragma('wal_checkpoint(TRUNCATE)');
  operator.close();
  await duel.isGivenTime();
  await duel.playTurn();
  expect(await bot.kill('SIGTERM')).toBe(0);
});

test('two processes share four shards; one is killed; and one with three shards takes over', async () => {
  const host = await openHost();
  const { store, gateway, ann, bob } = host;
  const channels = [host.general, ...['B', 'C', 'D'].map((name) => host.addServer(name))];
  const [first, second] = await Promise.all(
    ['0-1', '2-3'].map((SHARDS) => host.serve({ SHARD_COUNT: '4', SHARDS })),
  );
  expect(gateway.connectedShards.toSorted()).toEqual([0, 1, 2, 3]);
  expect(host.traffic.requests(/^PUT .*commands/)).toHaveLength(1);
  const duels = [];
  for (const channel of channels)
    duels.push(await watchDuel(host, { people: [ann.in(channel), bob.in(channel)], pace: 'relaxed' }));
  const turns = () => duels.map(({ match }) => match.turn);

  host.traffic.clearLog();
  await Promise.all(duels.map((duel) => duel.runOut()));
  for (const duel of duels) await duel.settled();
  expect(host.traffic.requests('edit'), 'each board by its own process alone').toHaveLength(4);
  for (const duel of duels) await duel.playTurn();

  expect(() => claimShards(host.databasePath, { ids: [4], count: 5 })).toThrow(/same SHARD_COUNT/);
  await second.kill();
  expect(readStatus(host.databasePath).alarms).toContainEqual(
    expect.objectContaining({ name: 'shards-unserved' }),
  );
  const [living, orphans] = [duels.slice(0, 2), duels.slice(2)];
  for (const orphan of orphans) orphan.fall();
  await Promise.all(living.map((duel) => duel.runOut()));
  for (const duel of living) await duel.settled();
  for (const duel of living) await duel.playTurn();
  expect(turns()).toEqual([6, 6, 4, 4]);

  expect(await first.kill('SIGTERM')).toBe(0);
  const killedAt = Date.now() - 60 * MINUTE;
  store.shardHeartbeats.record({ ids: [2, 3], count: 4 }, killedAt);
  for (const { id } of living) setDeadline(store, id, Date.now() + MINUTE);
  for (const { id } of orphans) setDeadline(store, id, killedAt + 4 * MINUTE);
  await host.serve({ SHARD_COUNT: '3' });
  for (const duel of duels) await duel.isGivenTime();
  for (const duel of duels) await duel.settled();
  const wasAwayLong = duels.map(({ match }) => match.deadline > Date.now() + 3 * MINUTE);
  expect(wasAwayLong).toEqual([false, false, true, true]);
  for (const duel of duels) await duel.playTurn();
  expect(turns()).toEqual([7, 7, 5, 5]);
});
