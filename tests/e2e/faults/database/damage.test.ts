import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readStatus } from '../../../../src/monitoring/status.ts';
import { hostTournament } from '../../../features/tournament/host.ts';
import { openBot } from '../../support/bot.ts';
import { until } from '../../support/until.ts';
import { STAY, watchDuel, watchSolo } from '../watched.ts';

test('matches that cannot be read are set aside with a log line each, and all else works', async () => {
  const bot = await openBot();
  const { ann, bob, cat } = bot;
  const broken = [await watchSolo(bot), await watchDuel(bot), await watchSolo(bot, cat)];
  const boards = broken.map(({ board }) => board);
  // The first is met by a command, the second by the clock and the third by its bot.
  new Database(bot.databasePath)
    .exec(
      "UPDATE matches SET position = 'rubbish', version = 1, deadline = iif(id = 2, 1, NULL), awaitsBots = id = 3",
    )
    .close();

  expect((await ann.command('help')).text).toContain('Bomber');
  expect((await ann.command('settings')).text).not.toContain('went wrong');
  expect((await bob.resign()).text).not.toContain('went wrong');
  expect((await ann.tapAsSeen(boards[0], STAY).catch(() => boards[0].now)).text).toMatch(/set aside/i);
  await until(() => boards.every(({ now }) => now.text.includes('Set aside') && now.buttons.length === 0));
  await (await watchSolo(bot)).playTurn();
  await ann.tap(await ann.command('forget'), 'forget');
  expect(bot.store.matches.find(broken[0].id)).toBeUndefined();
  const setAside = bot.errors.splice(0).map((line) => JSON.parse(line).matchId);
  expect(setAside.toSorted()).toEqual([1, 2, 3]);
});

test.for(["game = 'chess'", "format = 'ladder'"])(
  'a tournament with %s is set aside with one log line, and its match goes on',
  async (damage) => {
    const bot = await openBot();
    const { ann, bob } = bot;
    const { card, round, lose, boardOf } = await hostTournament(bot, [ann, bob], { format: 'swiss' });
    await ann.tap(card, 'Start');
    const [match] = await round(1);
    const board = await boardOf(match.matchId);
    new Database(bot.databasePath).exec(`UPDATE tournaments SET ${damage}`).close();

    expect((await ann.command('tournament list')).text).not.toContain('went wrong');
    await until(() => card.now.text.includes('Set aside') && card.now.buttons.length === 0);
    await lose(match, bob);
    await until(() => board.now.text.includes('by resignation'));
    expect(bot.errors.splice(0)).toEqual([expect.stringContaining('"tournamentId":1')]);
  },
);

test('a search that cannot be read is ended with one log line, and holds up nobody else’s', async () => {
  const bot = await openBot();
  const { ann, bob, cat } = bot;
  const card = await ann.command('find');
  new Database(bot.databasePath).exec("UPDATE waits SET game = 'arcade'").close();

  expect((await bob.command('find')).text).toContain('**Bomber**');
  expect((await ann.command('matches')).text).not.toContain('went wrong');
  await cat.command('find');
  await until(() => card.deleted && bot.store.matches.openFor(cat.id).length === 1);
  expect(bot.errors.splice(0)).toEqual([expect.stringContaining('"waitId":1')]);
});

test('a page that is damaged under a running bot is named once, to the host and to the player', async () => {
  const bot = await openBot();
  const file = new Database(bot.databasePath);
  const page = file.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'puzzleAttempts'").pluck().get();
  const descriptor = openSync(bot.databasePath, 'r+');
  file.pragma('wal_checkpoint(TRUNCATE)');
  writeSync(descriptor, Buffer.alloc(4096, 0xff), 0, 4096, (page - 1) * 4096);
  // Another connection's write empties the bot's cache.
  bot.store.servers.update('1');

  for (const person of [bot.ann, bot.bob])
    expect((await person.command('puzzle')).text).toContain('database is damaged');
  await (await watchSolo(bot)).playTurn();
  expect(bot.errors.splice(0)).toEqual([expect.stringMatching(/is damaged.+restore a backup/)]);
  await until(() => readStatus(bot.databasePath).alarms[0]?.name === 'database');
  file.close();
  closeSync(descriptor);
});

test('a removal from a server while the database is locked is recorded afterwards', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const elsewhere = bot.cat.in(bot.addServer('Elsewhere'));
  const intruder = new Database(bot.databasePath).exec('BEGIN IMMEDIATE');
  bot.world.setServerStatus(bot.server, 'removed');
  // Events come in order, so the removal has been heard of by then.
  await elsewhere.command('help');
  intruder.close();
  await until(() => bot.store.servers.hasRemovedBot(bot.server.id));
  expect(duel.isPaused).toBe(true);
});

test('a name that a backup kept in the -wal file goes once the backup is done', async () => {
  const bot = await openBot();
  const person = bot.addPerson('Xyzzy');
  await watchSolo(bot, person);
  const backup = new Database(bot.databasePath).exec('BEGIN; SELECT count(*) FROM matches');
  await person.tap(await person.command('forget'), 'forget');
  const holdsName = () => readFileSync(`${bot.databasePath}-wal`).includes('Xyzzy');
  expect(holdsName()).toBe(true);
  backup.close();
  await until(() => !holdsName());
});
