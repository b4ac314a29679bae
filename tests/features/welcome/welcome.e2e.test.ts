import { expect, test } from 'vitest';
import { DAY } from '../../../src/lib/durations.ts';
import { openBot } from '../../e2e/support/bot.ts';

const HELLO = 'I’m Shortfuse';

/** A server that has yet to add the bot, with #rules above #chat. */
function newServer({ world, ann }, locale?) {
  const server = world.addServer('New', locale, 'removed');
  const [rules, chat] = ['rules', 'chat'].map((name) => world.addChannel(server, name));
  world.deny(rules, server.everyone, ['SendMessages']);
  const invite = (ago = 0) => {
    server.joinedAt = Date.now() - ago;
    world.setServerStatus(server, 'present');
  };
  return { server, rules, chat, invite, reader: ann.in(chat) };
}

test('a new server gets one hello, whose buttons work for anyone and leave it as it is', async () => {
  const bot = await openBot();
  const { reader, chat, invite } = newServer(bot);
  invite();
  const hello = await reader.sees(HELLO);
  expect([hello.pinged, hello.text.includes('⚠️')]).toEqual([[], false]);
  const bob = bot.bob.in(chat);
  expect((await bob.tap(hello, 'Play')).text).toContain('Easy bot');
  expect((await bob.tap(hello, 'Play')).text).toContain('already playing');
  expect(await bob.tap(hello, 'Puzzle')).toMatchObject({ isPrivate: true, pictures: [{}] });
  expect(await bob.tap(hello, 'Learn')).toMatchObject({ isPrivate: true });
  expect(hello.now.text).toBe(hello.text);
});

test('no restart, outage or second invitation repeats it, and old servers get none', async () => {
  const bot = await openBot();
  const [early, old, last] = [newServer(bot), newServer(bot), newServer(bot)];
  await bot.restart(async () => {
    early.invite();
    old.invite(DAY);
  });
  await early.reader.sees(HELLO);
  await bot.restart();
  for (const status of ['outage', 'removed']) {
    bot.world.setServerStatus(early.server, status);
    early.invite();
  }
  last.invite();
  await last.reader.sees(HELLO);
  const posts = bot.traffic.requests().filter(({ body }) => body?.content?.includes(HELLO));
  expect(posts.map(({ body }) => body.nonce)).toEqual([early, last].map(({ server }) => `hi${server.id}`));
});

test('it waits for a channel where it may post, prefers the system one, and names what it lacks', async () => {
  const bot = await openBot();
  const [shut, french] = [newServer(bot), newServer(bot, 'fr')];
  bot.world.denyBot(shut.chat, ['ViewChannel']);
  french.server.systemChannel = bot.world.addChannel(french.server, 'accueil');
  shut.invite();
  french.invite();
  await bot.ann.in(french.server.systemChannel).sees('je suis Shortfuse');
  expect(shut.reader.messages).toEqual([]);
  bot.world.denyBot(shut.chat, ['AttachFiles', 'CreatePublicThreads']);
  expect((await shut.reader.sees(HELLO)).text).toContain('**Attach Files** and **Create Public Threads**');
});

test('/help leads to a match of the game that it shows', async () => {
  const { ann, store } = await openBot();
  const board = await ann.tap(await ann.command('help', { game: 'tanks' }), 'Play');
  expect(board.isPrivate).toBe(false);
  expect(store.matches.get(1)).toMatchObject({ game: 'tanks', level: 'easy' });
});

test('each game’s first opponent is Easy, and a loss to it says why it cost nothing', async () => {
  const { ann } = await openBot();
  for (const game of ['bomber', 'tanks']) {
    const board = await ann.command('play', { game });
    expect(board.text).toContain('Easy bot');
    await ann.type('/move stay');
    await ann.sees(({ id, text }) => id === board.id && text.includes('Turn 2'));
    await ann.resign();
    await ann.sees(({ id, text }) => id === board.id && text.includes('cannot lower your rating'));
  }
  expect((await ann.command('play')).text).toContain('Normal bot');
});
