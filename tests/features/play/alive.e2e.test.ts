// Whatever is on the screen is up to date, or becomes so with a tap.

import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/lib/durations.ts';
import { STAY, watchDuel, watchSolo } from '../../e2e/faults/watched.ts';
import { isOver, startDuel, turnOf } from '../../e2e/playing.ts';
import { boardOf } from '../../e2e/strangers.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { until } from '../../e2e/support/until.ts';

function inGroupChat({ world, ann, bob }) {
  ann.user.installedApp = true;
  const chat = world.addGroupChat('Friends', [ann.user, bob.user]);
  return [ann.in(chat), bob.in(chat)];
}

function expireTokens({ store, advanceClock }) {
  advanceClock(16 * MINUTE);
  store.sql.run('UPDATE liveMessages SET tokenExpiresAt = 0 WHERE token IS NOT NULL', {});
  store.messages.removeExpiredPrivate(Date.now());
}

test('a private pad follows a turn that it had yet to show at a restart', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const own = await bot.ann.tap(duel.board, '☰');
  await bot.ann.tap(own, STAY);
  await bot.restart(async () => bot.store.messages.revise('match', duel.id, 'picture'));
  await bot.bob.tap(duel.board, STAY);
  await until(() => turnOf(own.now) === 3);
});

test.each(['Help', '☰', 'Resign'])('%s on a pad that is behind brings it up to date too', async (key) => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const own = await bot.ann.tap(duel.board, '☰');
  await until(() => bot.store.messages.shownBy(own.id)?.token);
  bot.store.messages.removeExpiredPrivate(Number.MAX_SAFE_INTEGER);
  await duel.playTurn();
  await bot.ann.tap(own, key);
  expect(turnOf(own.now)).toBe(3);
  await bot.ann.sees({ Help: 'Tap an arrow', '☰': /no order/i, Resign: /Resign.+#1/ }[key]);
  await duel.playTurn();
  await until(() => turnOf(own.now) === 4);
});

test('an old puzzle is answered with the present one', async () => {
  const bot = await openBot();
  const old = await bot.ann.command('puzzle');
  await until(() => bot.store.messages.shownBy(old.id)?.token);
  await bot.ann.type('/move stay');
  const present = await bot.ann.sees(({ id, text }) => id !== old.id && text.includes('Daily puzzle'));
  await until(() => bot.store.messages.shownBy(present.id)?.token);
  bot.store.messages.removeExpiredPrivate(Number.MAX_SAFE_INTEGER);
  await bot.ann.tap(await bot.ann.command('puzzle'), 'Try again');
  await bot.ann.tap(present, 'Try again');
  expect(present.now.text).toContain('try 2');
});

test('in a group chat, /board leaves one board, and an onlooker can follow it', async () => {
  const bot = await openBot();
  const [ann, bob] = inGroupChat(bot);
  const first = await ann.command('play');
  expect((await bob.tap(first, '☰')).text).toContain('Bomber #1');
  const second = await ann.command('board');
  await until(() => first.deleted);
  expect(turnOf(await ann.tap(second, STAY))).toBe(2);
});

test('in a group chat, a board that could not be taken away comes alive when it is tapped', async () => {
  const bot = await openBot();
  const [ann] = inGroupChat(bot);
  const first = await ann.command('play');
  await until(() => bot.store.messages.shownBy(first.id));
  expireTokens(bot);
  const second = await ann.command('board');
  await ann.tap(second, STAY);
  await ann.tap(first, '☰');
  await until(() => turnOf(first.now) === 2 && second.deleted);
  expect(turnOf(await ann.tap(first, STAY))).toBe(3);
});

test.each(['play', 'board'])('a crash just after answering /%s leaves one board', async (command) => {
  const bot = await openBot();
  const { ann, store } = bot;
  const solo = command === 'board' && (await watchSolo(bot));
  const answering = bot.traffic.hold('callback', 'after');
  const answer = ann.command(command);
  await answering.arrived;
  const row = store.sql.first('SELECT * FROM liveMessages', {});
  if (solo) bot.traffic.fail('delete', 50013);
  answering.release();
  const { id } = await answer;
  await until(() => store.messages.shownBy(id) && (!solo || bot.traffic.requests('delete').length));
  await bot.restart(async () => void store.sql.update('liveMessages', row, { id: row.id }));
  await until(() => store.messages.shownBy(id) && ann.messages.length === 1);
});

test('an old result that takes no edit stays where it is, and the new board gets the typed orders', async () => {
  const bot = await openBot();
  const { ann, store, traffic } = bot;
  await (await watchSolo(bot)).playTurn();
  await ann.resign();
  const result = await ann.sees(isOver);
  const refused = traffic.fail(new RegExp(`PATCH /channels/.+/${result.id}`), 30046);
  const board = await ann.command('play');
  await refused;
  await until(() => store.messages.of('match', 1)[0].retryAt > 0 || result.deleted);
  expect(ann.messages.filter(({ isPrivate }) => !isPrivate).map(({ id }) => id)).toEqual([
    result.id,
    board.id,
  ]);
  await ann.tap(result, /^replay/);
  await ann.type('/move stay');
  await until(() => turnOf(board.now) === 2);
});

test('with two matches open, an order that fits only the newest board is played there', async () => {
  const bot = await openBot();
  await bot.ann.command('play', { game: 'tanks' });
  const board = await bot.ann.command('play');
  await until(() => bot.store.messages.shownBy(board.id));
  await bot.restart();
  expect((await bot.ann.type('/move bomb')).text).not.toContain('in front of you');
  await until(() => turnOf(board.now) === 2);
});

test('a rematch between strangers renames both threads', async () => {
  const bot = await openBot();
  const people = [bot.ann, bot.bob.in(bot.addServer('Other'))];
  for (const person of people) await person.command('find');
  await until(() => bot.threads().length === 2);
  const inThread = people.map((it) =>
    it.in(bot.threads().find(({ server }) => server === it.channel.server)),
  );
  for (const person of inThread) await person.tap(await boardOf(bot, person, /Turn 1/), STAY);
  await inThread[0].sees('Turn 2');
  await inThread[0].resign();
  for (const person of inThread) await person.tap(await person.sees(isOver), 'Rematch');
  await until(() => bot.threads().every(({ name }) => name.includes('#2')));
});

test('the message that a thread grew from leaves the title to the thread', async () => {
  const bot = await openBot();
  const { channel } = await startDuel(bot);
  const { text } = await bot.ann.sees(channel.id);
  expect(text).not.toMatch(/Bomber|<#/);
});

test('a waiting card keeps count, and a lobby or a challenge is not playing', async () => {
  const bot = await openBot();
  await bot.bob.command('play', { opponent: bot.cat });
  const card = await bot.ann.command('find');
  expect(card.text).toContain('1 waiting · 0 playing');
  await bot.dan.command('play');
  await until(() => card.now.text.includes('1 waiting · 1 playing'));
});

test('/help opens the game last played, and the puzzle’s ❓ explains the puzzle', async () => {
  const bot = await openBot();
  const { ann } = bot;
  await ann.command('play', { game: 'tanks' });
  await ann.type('/move stay');
  await ann.sees('Turn 2');
  await ann.resign();
  for (const person of [ann, ann.direct]) expect((await person.command('help')).text).toMatch(/^\*\*Tanks/);
  const help = await ann.tap(await ann.command('puzzle'), '❓');
  expect(help.text).toContain('Daily puzzle');
  expect(help.text).not.toMatch(/crown|Everyone moves at once/);
});
