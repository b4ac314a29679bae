import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { setUpPlayground } from '../../src/playground/playground.ts';
import { startStandIn } from '../../src/playground/stand-in.ts';
import { BOT } from '../../src/playground/world/model.ts';
import { temporaryFolder } from '../temporary-folder.ts';
import { button, png, row } from './toy-bot.ts';

function openFolder() {
  const folder = temporaryFolder();
  const database = join(folder, 'playground.db');
  writeFileSync(database, '');
  const warnings = [];
  async function start() {
    await nextTurn();
    const standIn = await startStandIn();
    onTestFinished(standIn.close);
    setUpPlayground(standIn.world, database, (error) => warnings.push(error));
    await nextTurn();
    return standIn;
  }
  return { start, database, warnings, saved: join(folder, 'playground-messages') };
}

const picture = (world, data = png()) => ({
  id: world.newId(),
  name: 'a.png',
  type: 'image/png',
  width: 9,
  height: 7,
  data,
});

test('messages, threads, pictures, roles and languages come back as they were', async () => {
  const { start, warnings } = openFolder();
  const { world, general } = await start();
  const [user] = world.users.values();
  const thread = world.addThread(general, 'Duel');
  const cause = { id: world.newId(), user, commandName: 'play' };
  world.post({ channel: thread, author: BOT, rows: [row(button('up'))], pictures: [picture(world)], cause });
  world.post({ channel: general, author: BOT, content: 'Only you', privateTo: user });
  world.post({ channel: world.directChannel(user), author: user, content: 'Hello' });
  world.updateThread(thread, { archived: true });
  world.members.setRole(
    general.server,
    user,
    [...general.server.roles.values()].find(({ name }) => name === 'Champion'),
  );
  user.locale = 'zh-TW';
  world.setServerLocale(general.server, 'fr');

  const { world: again } = await start();
  expect([again.users, again.servers, again.channels]).toEqual([world.users, world.servers, world.channels]);
  expect(warnings).toEqual([]);
});

test('only what changed last is kept, and other pictures are deleted', async () => {
  const { start, saved } = openFolder();
  const { world, general } = await start();
  const board = world.post({ channel: general, author: BOT, content: 'Board' });
  world.post({ channel: general, author: BOT, pictures: [picture(world)] });
  await nextTurn();
  expect(readdirSync(saved)).toHaveLength(2);
  for (let count = 0; count < 110; count++)
    world.post({ channel: world.addThread(general, `${count}`), author: BOT });
  for (let count = 0; count < 450; count++)
    world.post({ channel: general, author: BOT, content: `${count}` });
  world.store({ ...board, editedAt: Date.now() + 1 });

  const again = await start();
  const channels = [...again.world.channels.values()];
  expect(channels.flatMap(({ messages }) => [...messages.keys()])).toHaveLength(500);
  expect(channels.filter(({ thread }) => thread).map(({ name }) => name)).toEqual(
    Array.from({ length: 100 }, (_, index) => `${index + 10}`),
  );
  expect(again.general.messages.has(board.id)).toBe(true);
  expect(readdirSync(saved)).toEqual(['snapshot.json']);
});

test.each([
  ['its snapshot is damaged', ({ saved }) => writeFileSync(join(saved, 'snapshot.json'), '{"mess'), 1],
  ['it has a database and nothing else', ({ saved }) => rmSync(saved, { recursive: true }), 0],
  ['its database was deleted', ({ database }) => rmSync(database), 0],
])('it starts empty if %s', async (_, damage, warningCount) => {
  const folder = openFolder();
  const { world, general } = await folder.start();
  world.post({ channel: general, author: BOT, content: 'Board' });
  await nextTurn();
  damage(folder);
  expect([(await folder.start()).general.messages.size, folder.warnings.length]).toEqual([0, warningCount]);
});

test('a token still edits its private message after a restart', async () => {
  const { start } = openFolder();
  const { world, general, apiUrl, actions } = await start();
  const [user] = world.users.values();
  const sent = new Promise((resolve) => world.on('dispatch', (_, __, data) => data.token && resolve(data)));
  const pad = world.post({ channel: general, author: BOT, privateTo: user, rows: [row(button('up'))] });
  void actions.press(user, pad, 'up');
  const { id, token } = await sent;
  const send = (method, url, body) =>
    fetch(url, { method, body: JSON.stringify(body), headers: { 'content-type': 'application/json' } });
  await send('POST', `${apiUrl}/v10/interactions/${id}/${token}/callback`, { type: 6 });

  const again = await start();
  await send('PATCH', `${again.apiUrl}/v10/webhooks/${BOT.id}/${token}/messages/@original`, {
    content: 'New',
  });
  expect(again.general.messages.get(pad.id).content).toBe('New');
});
