// Things that happen at the same moment, or while a request is on its way.
import { expect, test } from 'vitest';
import { isOver, turnOf } from '../../playing.ts';
import { openBot } from '../../support/bot.ts';
import { until } from '../../support/until.ts';
import { STAY, watchDuel, watchSolo } from '../watched.ts';

test('challenges that cross at the same moment make one match', async () => {
  const { ann, bob, store, server } = await openBot();
  await Promise.all([ann.command('play', { opponent: bob }), bob.command('play', { opponent: ann })]);
  expect([store.matches.openIdsIn(server.id), store.matches.get(1).state]).toEqual([[1], 'running']);
});

test('lobbies asked for at the same moment make one, and so does a double tap on Open my own', async () => {
  const { ann, bob, store, server } = await openBot();
  const [, offer] = await Promise.all([ann, bob].map((person) => person.command('play', { humans: 2 })));
  expect(store.matches.openIdsIn(server.id)).toEqual([1]);
  await Promise.all([1, 2].map(() => bob.tapAsSeen(offer, 'Open my own')));
  expect(store.matches.openIdsIn(server.id)).toEqual([1, 2]);
});

test('two who tap Rematch at the same moment are in one match', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  await bot.bob.resign();
  const result = await bot.ann.sees(isOver);
  await Promise.all(duel.people.map((person) => person.tap(result, 'Rematch')));
  const { matches } = bot.store;
  expect([matches.openIdsIn(bot.server.id), matches.get(2).state]).toEqual([[2], 'running']);
});

test('an arrow and then 💣 at the same moment drop no bomb', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const { board } = duel;
  await Promise.all(['⬇️', '💣'].map((key) => bot.ann.tapAsSeen(board, key)));
  expect(duel.match.orders).toEqual(['down', undefined]);
});

test('a double tap on ☰ leaves one private board, which follows the match', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  await Promise.all([1, 2].map(() => bot.ann.tap(duel.board, '☰')));
  await bot.bob.tap(duel.board, STAY);
  await bot.ann.tap(duel.board, STAY);
  const privateTurns = () =>
    bot.ann.messages.filter((seen) => seen.isPrivate && seen.pictures[0]).map(turnOf);
  await until(() => privateTurns().join() === '3', privateTurns);
});

test('a board that is on its way when its player is forgotten does not stay', async () => {
  const bot = await openBot();
  const solo = await watchSolo(bot);
  const posting = bot.traffic.hold('send');
  bot.world.deleteMessage(solo.board);
  await posting.arrived;
  await bot.ann.tap(await bot.ann.command('forget'), 'Erase me');
  posting.release();
  await until(() => bot.traffic.requests('send')[0].status && bot.bob.messages.length === 0);
});

test('a board that is on its way when its thread is locked still moves to the channel', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot, { threads: true });
  const thread = duel.board.channel;
  const posting = bot.traffic.hold('send', 'after');
  bot.world.deleteMessage(duel.board);
  await posting.arrived;
  bot.world.updateThread(thread, { locked: true });
  await until(() => duel.stored.channelId === bot.general.id);
  posting.release();
  expect((await bot.ann.sees('Turn 2 of')).channel).toBe(bot.general);
});
