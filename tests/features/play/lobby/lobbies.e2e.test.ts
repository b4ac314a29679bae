import { expect, test } from 'vitest';
import { openBoardsIn } from '../../../../src/match/boards.ts';
import { matchIdOn, STAY, Watched, watchDuel, watchSolo } from '../../../e2e/faults/watched.ts';
import { isOver, turnOf } from '../../../e2e/playing.ts';
import { openBot } from '../../../e2e/support/bot.ts';
import { until } from '../../../e2e/support/until.ts';

test('repeated and crossed challenges make one, and new terms replace the old', async () => {
  const { ann, bob, store, server } = await openBot();
  const open = () => store.matches.openIdsIn(server.id);
  await ann.command('play', { opponent: bob, game: 'tanks' });
  expect((await ann.command('play', { opponent: bob, game: 'tanks' })).text).toContain('already waiting');
  expect((await bob.command('play', { opponent: ann })).text).toContain('on other terms');
  expect(open()).toEqual([1]);
  await ann.command('play', { opponent: bob });
  await bob.command('play', { opponent: ann });
  expect([open(), store.matches.get(2).state]).toEqual([[2], 'running']);
});

test('a crossed challenge starts no match in a channel that its player cannot see', async () => {
  const { ann, bob, store, server, world, general } = await openBot();
  const staff = world.addChannel(server, 'staff');
  await ann.in(staff).command('play', { opponent: bob });
  world.deny(staff, bob.user, ['ViewChannel']);
  await bob.command('play', { opponent: ann });
  expect(openBoardsIn(store, server.id).map(({ channelId }) => channelId)).toEqual([general.id]);
});

test('a challenge does not call off a rematch of more people', async () => {
  const { ann, bob, cat, store } = await openBot();
  store.servers.update(ann.channel.server.id, { threads: false });
  const lobby = await ann.command('play', { humans: 3 });
  for (const person of [bob, cat]) await person.tap(lobby, 'Join');
  await ann.resign();
  await ann.tap(await ann.sees(isOver), 'Rematch');
  await ann.command('play', { opponent: bob });
  expect([2, 3].map((id) => store.matches.get(id).state)).toEqual(['gathering', 'gathering']);
});

test('a second lobby on the same terms is offered the first', async () => {
  const { ann, bob, cat, store } = await openBot();
  await ann.command('play', { humans: 2 });
  const [first, second] = [
    await bob.command('play', { humans: 2 }),
    await cat.command('play', { humans: 2 }),
  ];
  expect((await bob.tap(first, 'Join')).text).toContain('You are in **Bomber #1**');
  expect((await cat.tap(second, 'Open my own')).text).toMatch(/Lobby.*\n✅ Cat · host\n🪑/);
  expect([1, 2].map((id) => store.matches.get(id).state)).toEqual(['running', 'gathering']);
});

test('at the limit, /resign withdraws an unanswered challenge', async () => {
  const { ann, addPerson } = await openBot();
  for (const number of [1, 2, 3, 4, 5]) await ann.command('play', { opponent: addPerson(`Rival ${number}`) });
  expect((await ann.command('play')).text).toContain('5 have not started');
  await ann.tap(await ann.command('resign'), '#3');
  expect(turnOf(await ann.command('play'))).toBe(1);
});

test('a rematch renames its thread', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot, { threads: true });
  const { channel } = duel.board;
  await bot.bob.in(channel).resign();
  const result = await bot.ann.in(channel).sees(isOver);
  for (const person of duel.people) await person.tap(result, 'Rematch');
  await until(() => channel.name === 'Bomber #2: Ann vs Bob');
});

test('a no-show is named, and two who run out of time are not said to have drawn', async () => {
  const bot = await openBot();
  const { ann, bob, cat, dan } = bot;
  const both = await watchDuel(bot, { people: [cat, dan] });
  const challenge = await ann.command('play', { opponent: bob });
  const absent = new Watched(bot, matchIdOn(challenge), [ann, bob]);
  await bob.tap(challenge, 'Accept');
  await ann.tap(await absent.settled(), STAY);
  await Promise.all([absent.runOut(), both.runOut()]);
  await ann.sees('Bob never moved');
  while (!both.match.endedAt) await both.runOut();
  await ann.sees('everyone still playing ran out of time');
});

test('match after match against bots leaves one board and one line', async () => {
  const bot = await openBot();
  for (const _ of [1, 2, 3]) {
    await (await watchSolo(bot)).playTurn();
    await bot.ann.resign();
    await until(() => isOver(bot.bob.messages.at(-1)));
  }
  await watchSolo(bot);
  await until(() => bot.bob.messages.length === 2 && bot.bob.messages[0].pictures.length === 0);
  expect(bot.bob.messages[0].text).toMatch(/^-# \*\*Bomber #3\*\* [^\n]+$/);
});

test('/forget leaves no card that looks alive', async () => {
  const bot = await openBot();
  const { ann, bob } = bot;
  await watchSolo(bot);
  await ann.command('play', { humans: 3 });
  await ann.command('play', { opponent: bob });
  await ann.tap(await ann.command('forget'), 'Erase me');
  await until(() => bob.messages.length === 1 && bob.messages[0].buttons.length === 0);
  expect(bob.messages[0].text).not.toContain('Ann');
});

test('a board is in its players’ language, unless the server has one or a manager has chosen', async () => {
  const bot = await openBot();
  const board = await bot.addPerson('Zoé', { locale: 'fr' }).command('play');
  expect(board.text).toContain('Tour 1');
  await bot.ann.select(await bot.ann.command('settings'), ['zh-CN']);
  await until(() => board.now.text.includes('炸弹人'));

  const paris = bot.addServer('Paris', 'fr');
  const abroad = await bot.bob.in(paris).command('play');
  expect(abroad.text).toContain('Tour 1');
  bot.world.setServerLocale(paris.server, 'en-GB');
  await until(() => turnOf(abroad.now) === 1);

  // With no board open, a season's announcement still needs it.
  await bot.bob.in(paris).resign();
  bot.world.setServerLocale(paris.server, 'zh-CN');
  await until(() => bot.store.servers.get(paris.server.id).locale === 'zh-CN');
});
