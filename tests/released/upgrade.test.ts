// upgrade-0.1.0.json.gz is what that release left in its database and in Discord's channels: a result, a duel in a
// thread with one order in, a match against a bot, a lobby, a paused duel, and the number of an erased match.
// Never make it again with newer code.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { createLog } from '../../src/config/log.ts';
import { readSettings } from '../../src/config/settings.ts';
import { BOT } from '../../src/playground/world/model.ts';
import { openDiscord } from '../e2e/support/discord.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const left = JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, 'upgrade-0.1.0.json.gz'))));

/** Puts the old messages into the stand-in. Gives each old id's new one, since the stand-in makes its own. */
function restoreMessages({ world, server, general, ...people }) {
  const ids = new Map([[left.serverId, server.id]]);
  for (const [name, id] of Object.entries(left.users)) ids.set(id, people[name.toLowerCase()].id);
  const channels = {};
  for (const { id, name, parentId, messages } of left.channels) {
    const made = () => (parentId ? world.addThread(general, name) : world.addChannel(server, name));
    const channel = name === 'general' ? general : made();
    channels[parentId ? 'thread' : name] = channel;
    for (const { id, content, rows } of messages)
      ids.set(id, world.post({ channel, author: BOT, content, rows }).id);
    ids.set(id, channel.id);
  }
  return { ids, channels };
}

function restoreDatabase(path, ids) {
  writeFileSync(path, Buffer.from(left.database, 'base64'));
  const database = new Database(path);
  database.function('newId', (id) => ids.get(id) ?? id);
  database.exec(`PRAGMA foreign_keys = OFF;
    UPDATE servers SET id = newId(id);
    UPDATE matches SET serverId = newId(serverId), channelId = newId(channelId);
    UPDATE boards SET channelId = newId(channelId), messageId = newId(messageId);
    UPDATE players SET userId = newId(userId);
    UPDATE skills SET serverId = newId(serverId), userId = newId(userId);
    UPDATE standings SET serverId = newId(serverId), userId = newId(userId);
    UPDATE standingCounts SET serverId = newId(serverId)`);
  database.close();
}

test('after an upgrade from 0.1.0, every match goes on from its old board', async () => {
  const discord = await openDiscord();
  const { ann, bob, cat, dan } = discord;
  const { ids, channels } = restoreMessages(discord);
  const databasePath = join(temporaryFolder(), 'old.db');
  restoreDatabase(databasePath, ids);
  const settings = {
    ...readSettings({ TAPS_PER_SECOND: '1000', DOUBLE_TAP_MS: '0' }, ''),
    ...discord.login,
    databasePath,
  };
  const bot = await startBot(settings, createLog('silent'));
  onTestFinished(bot.stop);

  const result = await ann.sees('**Bomber #1**');
  expect((await ann.tap(result, 'Replay')).pictures[0].type).toBe('image/gif');
  expect((await ann.command('leaderboard')).text).toMatch(/Ann · \*\*10\d\d.*\n.*Bob · \*\*9\d\d/);

  const inThread = bob.in(channels.thread);
  await inThread.tap(await inThread.sees('Turn 2 of 30'), '🧍');
  expect((await inThread.sees('Turn 3 of 30')).pictures[0].alt).toContain('A2');

  expect((await cat.tap(await cat.sees('**Bomber #3**'), '🧍')).text).toContain('Turn 3 of 30');

  // The permission that it waited for is there now.
  const paused = await dan.in(channels.closed).sees(/Turn 2 ends/);
  for (const person of [cat, dan]) await person.tap(paused, '🧍');
  await dan.in(channels.closed).sees('Turn 3 of 30');

  // A live lobby keeps no seat for someone who is playing elsewhere.
  await dan.in(channels.closed).resign();
  await bob.tap(await bob.sees('Lobby'), 'Join');
  await expect.poll(() => discord.threads().map(({ name }) => name)).toContain('Tanks #4: Dan vs Bob');

  expect((await ann.command('play')).text).toContain('**Bomber #7**');
});
