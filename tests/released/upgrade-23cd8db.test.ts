// upgrade-23cd8db.json.gz is what that release left in its database and in Discord, on 4 January 2027.
// Never make it again with newer code. These tests use only what people see and tap.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { createLog } from '../../src/config/log.ts';
import { readSettings } from '../../src/config/settings.ts';
import { applySnapshot } from '../../src/playground/saving/snapshot.ts';
import { openDiscord } from '../e2e/support/discord.ts';
import { UNTIL_LIFTED } from '../e2e/support/traffic.ts';
import { until } from '../e2e/support/until.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const ROOT = join(import.meta.dirname, '../..');
const recording = (release) =>
  JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, `upgrade-${release}.json.gz`))));
const left = recording('23cd8db');

/** Longer than a live turn, a relaxed one, and the life of an interaction's token. */
const TIME_DOWN = 20 * 60_000;
const STAY = '🧍';

function writeDatabase({ database }) {
  const path = join(temporaryFolder(), 'old.db');
  writeFileSync(path, Buffer.from(database, 'base64'));
  const file = new Database(path);
  file.pragma('journal_mode = WAL');
  // This row ties a database to its folder. With it, the upgrade would be taken for a restore from a backup.
  if (file.pragma('table_info(home)').length > 0) file.exec('DELETE FROM home');
  file.close();
  return path;
}

/** Starts this build where the release stopped. The stand-in gives the same ids to what is made in the same order. */
async function upgrade() {
  const realNow = Date.now;
  const ahead = left.stoppedAt + TIME_DOWN - realNow();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + ahead);
  onTestFinished(() => clock.mockRestore());

  const discord = await openDiscord();
  const { world, server } = discord;
  const channels = Object.fromEntries(left.channels.map((name) => [name, world.addChannel(server, name)]));
  const paris = discord.addServer('Paris', 'fr');
  const people = Object.fromEntries(
    left.users.slice(4).map((name) => [name.toLowerCase(), discord.addPerson(name)]),
  );
  for (const user of world.users.values()) world.directChannel(user);
  // The pictures' names and sizes were kept, but not their pixels.
  applySnapshot(world, left.discord, () => Buffer.alloc(0));

  const everyone = { ...discord, ...people, zoe: people.zoé.in(paris) };
  const messages = () =>
    [...world.channels.values()].flatMap((channel) =>
      [discord.ann, discord.bob, people.kim].flatMap((person) => person.in(channel).messages),
    );
  const before = messages();
  const newTexts = () =>
    [...world.channels.values()]
      .flatMap((channel) => [...channel.messages.values()].map(({ content }) => content))
      .filter((text) => !left.discord.messages.some(({ content }) => content === text));

  // A board that is posted anew has its old post deleted. These stay, as on a phone that has not caught up.
  const isOld = ({ line }) => left.discord.messages.some(({ id }) => line.endsWith(`/messages/${id}`));
  const deletesOld = (request) => request.line.startsWith('DELETE ') && isOld(request);
  discord.traffic.fail(deletesOld, { status: 204 }, UNTIL_LIFTED);

  const errors = [];
  const settings = readSettings({ TAPS_PER_SECOND: '1000', DOUBLE_TAP_MS: '0' }, '');
  const bot = await startBot(
    { ...settings, ...discord.login, databasePath: writeDatabase(left) },
    createLog('error', { write: (line) => errors.push(line) }),
  );
  onTestFinished(async () => {
    await bot.stop();
    expect(errors).toEqual([]);
  });

  return {
    ...everyone,
    channels,
    /** The last such message as the release left it, whatever has become of it: for `tapAsSeen`. */
    old: (pattern) =>
      before.findLast(({ text }) => pattern.test(text)) ?? expect.fail(`${pattern} was not recorded`),
    /** Waits for such a public message, in any channel or thread. */
    shown: (pattern) =>
      until(
        () => messages().findLast(({ text, isPrivate }) => !isPrivate && pattern.test(text)),
        () => `${pattern} among:\n${newTexts().join('\n---\n')}`,
      ),
  };
}

async function resign(person) {
  const answer = await person.command('resign');
  const confirm = answer.buttons.find(({ style }) => style === 'Danger');
  if (confirm) await person.tap(answer, confirm.customId);
}

describe('after an upgrade from 23cd8db', () => {
  test('every match goes on from its old buttons, with the orders that were in', async () => {
    const { ann, bob, cat, dan, eve, fay, kim, zoe, channels, old, shown } = await upgrade();

    // Eve had tapped 💣, so her arrows drop a bomb.
    await eve.tapAsSeen(old(/Bomber #11\*\* · Turn 2/), '⬇️');
    expect((await shown(/Bomber #11\*\* · Turn 3/)).text).toMatch(/Eve .*💣1/);

    const classic = old(/Classic #12\*\* · Turn 2/);
    await fay.tapAsSeen(classic, STAY);
    expect((await shown(/Classic #12\*\* · Turn 3/)).text.match(/Easy bot/g)).toHaveLength(3);
    await fay.tapAsSeen(classic, STAY);
    await fay.tapAsSeen(old(/Bomber #15\*\* · Turn 2/), STAY);
    await fay.direct.sees('Turn 3 of 20');
    expect((await shown(/Classic #12\*\* · Turn/)).text, 'an old tap is played once').toContain('Turn 3 ');

    // Cat's orders were in. The live clock of Tanks stood still while the bot was down.
    for (const title of ['Bubbles #13', 'Tanks #14']) {
      await dan.tapAsSeen(old(new RegExp(`${title}\\*\\* · Turn 2`)), STAY);
      await shown(new RegExp(`${title}\\*\\* · Turn 3`));
    }
    await resign(cat.in(channels.tanks));
    await shown(/Tanks #14\*\* · 🏆 \*\*Dan\*\* wins.*1000 → /s);

    // In a thread, where Ann's order was to walk down.
    const inThread = old(/Bomber #9\*\* · Turn 2/);
    await bob.tapAsSeen(inThread, STAY);
    expect((await ann.in(inThread.channel).sees('Turn 3 of 20')).pictures[0].alt).toContain('A2');
    await resign(bob.in(inThread.channel));
    await ann.in(channels.threads).sees(/#9\*\* · 🏆 \*\*Ann\*\* wins/);
    expect((await ann.in(channels.results).sees(/#9\*\* · 🏆/)).text).toContain('Ann leads 4–0');

    // Across servers, each in their language and under their alias.
    await kim.tapAsSeen(old(/#10\*\* · Turn 2/), STAY);
    await zoe.tapAsSeen(old(/#10\*\* · Tour 2/), STAY);
    expect((await shown(/#10\*\* · Turn 3/)).text).toMatch(/Kim.*Tireless Chameleon 99/s);
    const theirs = await shown(/#10\*\* · Tour 3/);
    expect(theirs.text).toMatch(/Pingouin loyal 59.*Zoé/s);
    await resign(zoe.in(theirs.channel));
    await shown(/#10\*\* · 🏆 \*\*Kim\*\* wins.*🌍 1000 →/s);
  });

  test('a lobby fills, a search finds someone, and a tournament is played to its end', async () => {
    const { ann, bob, dan, gus, ivy, jon, zoe, channels, old, shown } = await upgrade();

    await dan.tapAsSeen(old(/Lobby/), 'Join');
    const full = await shown(/#16\*\* · Turn 1/);
    expect(['Eve', 'Fay', 'Dan', 'Easy bot'].filter((name) => !full.text.includes(name))).toEqual([]);
    expect(full.channel, 'threads were turned off').toBe(channels.lobby);

    const finished = old(/Tournament #1\*\*.*Champion: Gus/s);
    expect((await bob.tapAsSeen(finished, 'Details')).text).toMatch(/Tournament #1.*Gus/s);
    const running = old(/Tournament #2\*\*.*semi-finals/s);
    expect((await bob.tapAsSeen(running, 'Details')).text).toMatch(/Tournament #2.*Gus/s);
    expect((await ann.tapAsSeen(running, 'Organise')).selects).not.toEqual([]);

    // Gus had won his semi-final, and Ivy's order was in.
    await jon.tapAsSeen(old(/#8\*\* · Turn 2/), STAY);
    await resign(jon.in((await shown(/#8\*\* · Turn 3/)).channel));
    const { channel } = await shown(/#17\*\* · Turn 1(?=.*Gus)(?=.*Ivy)/s);
    for (const person of [gus, ivy]) await person.in(channel).type('/move stay');
    await shown(/#17\*\* · Turn 2/);
    await resign(gus.in(channel));
    await shown(/Tournament #2\*\*.*Champion: Ivy/s);

    await zoe.command('find', { game: 'tanks', pace: 'daily' });
    await shown(/Tanks #18\*\* · Turn 1.*Ivy/s);
    await shown(/Tanks #18\*\* · Tour 1/);
  });

  test('results, ratings, seasons, badges, a sanction, reminders and settings are as they were', async () => {
    const { ann, bob, cat, kim, lee, channels, old, shown } = await upgrade();

    const table = old(/leaderboard\*\* · All time/);
    const rowsOf = ({ text }) => text.split('\n').filter((line) => /won \d+ of/.test(line));
    expect(rowsOf(table)).toHaveLength(6);
    expect(rowsOf(await cat.command('leaderboard'))).toEqual(rowsOf(table));
    expect((await cat.tapAsSeen(table, 'Last season')).text).toMatch(/Season 1, ended.*🥇 Ann · \*\*\+35/s);
    expect((await lee.command('leaderboard')).text).toContain('A manager has taken you off');

    const { text: profile } = await ann.command('profile');
    for (const fact of ['**1065**', '3 won, 0 drawn, 0 lost', 'Puzzle week', 'Duellist', 'streak 8 (best 8)'])
      expect(profile).toContain(fact);

    const result = old(/Bomber #3\*\*.*1058 → /s);
    // Buttons fail in an archived thread, until a message reopens it.
    expect(result.channel.thread.archived).toBe(true);
    ann.in(result.channel).say('Again?');
    expect((await ann.tapAsSeen(result, 'Replay')).pictures[0].type).toBe('image/gif');
    await ann.tap(await bob.tapAsSeen(result, 'Rematch'), 'Accept');
    await shown(/Bomber #17\*\* · Turn 1/);

    expect((await kim.command('reminders')).text).toContain('**on**');
    await kim.tapAsSeen(old(/Reminders are/), 'Stop reminders');
    expect((await kim.command('reminders')).text).toContain('**off**');

    const labels = async () => (await ann.command('settings')).buttons.map(({ label }) => label);
    expect(await labels()).toContain('Threads: off');
    await ann.tapAsSeen(old(/Shortfuse in this server/), 'Threads: off');
    expect(await labels()).toContain('Threads: on');
    const [start] = await ann.autocomplete('tournament create', { starts: 'friday 20:00' });
    expect(start.name).toContain('Asia/Tokyo');

    // Nothing that was announced is announced again.
    expect(ann.in(channels.announcements).messages).toHaveLength(1);
    expect(ann.in(channels.results).messages).toHaveLength(7);
  });

  test('a puzzle goes on from the middle of its second try, and streaks hold', async () => {
    const { ann, bob, channels, old } = await upgrade();
    const solver = bob.in(channels.puzzle);
    const midway = /try 2.*turn 2 of 2/s;

    // Whether an old button is played or answered with the present puzzle, neither of these changes the try.
    await solver.tapAsSeen(old(/try 2.*turn 1 of 2/s), STAY);
    expect((await solver.tapAsSeen(old(midway), '🧨')).text).toMatch(midway);
    expect((await solver.command('puzzle')).text).toMatch(midway);

    // This wins only after the bomb that he had dropped.
    await solver.command('move', { order: left.puzzleSolution[1] });
    const solved = await solver.sees('Your streak is 3 days');
    await solver.tap(solved, 'Share');
    await ann.in(channels.puzzle).sees(/Bob\*\* solved .* in 2 tries · 🔥 3/);

    expect((await ann.command('puzzle')).text).toContain('Your streak is 8 days');
  });
});

describe('a kill in the middle of the migration', () => {
  const newest = readdirSync(join(ROOT, 'migrations')).filter((file) => file.endsWith('.sql')).length;

  function contentsOf(path) {
    const file = new Database(path);
    onTestFinished(() => file.close());
    const schema = file.prepare('SELECT type, name, sql FROM sqlite_schema').all();
    const tables = schema.filter(({ type }) => type === 'table');
    return {
      version: file.pragma('user_version', { simple: true }),
      integrity: file.pragma('integrity_check'),
      schema,
      rows: tables.map(({ name }) => file.prepare(`SELECT * FROM "${name}"`).all()),
    };
  }

  test.for(['0.1.0', '23cd8db'])('leaves all that %s stored', async (release, { skip }) => {
    const before = contentsOf(writeDatabase(recording(release)));
    skip(before.version === newest, 'it has no migration to go through');
    const path = writeDatabase(recording(release));
    const { login } = await openDiscord();
    const line = ['--import', join(import.meta.dirname, 'die-migrating.js'), join(ROOT, 'dist/src/main.js')];
    const bot = spawn(process.execPath, [...line, 'serve'], {
      cwd: temporaryFolder(),
      env: {
        DISCORD_TOKEN: login.token,
        DISCORD_API_URL: login.apiUrl,
        DATABASE_PATH: path,
        DIE_AT_VERSION: String(newest),
      },
    });
    onTestFinished(() => void bot.kill());
    bot.stdout.on('data', (text) => String(text).includes('Shortfuse is running') && bot.kill());

    expect(await once(bot, 'exit')).toEqual([null, 'SIGKILL']);
    expect(readFileSync(`${path}-wal`).length, 'half-done work on the disk').toBeGreaterThan(0);
    expect(contentsOf(path)).toEqual(before);
  });
});
