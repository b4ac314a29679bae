// An order is what its player meant, or it is not played.

import { expect, test } from 'vitest';
import { recordOf } from '../../../../src/match/record.ts';
import { matchIdOn, STAY, watchDuel, watchSolo } from '../../../e2e/faults/watched.ts';
import { isOver, turnOf } from '../../../e2e/playing.ts';
import { blankReplays } from '../../../e2e/support/blank-replays.ts';
import { openBot } from '../../../e2e/support/bot.ts';
import { until } from '../../../e2e/support/until.ts';
import { setPosition } from '../support.ts';

const privateMessages = (person) => person.messages.filter(({ isPrivate }) => isPrivate);

test('💣 and then an arrow on a shared pad drops the bomb, and only its player sees it armed', async () => {
  const bot = await openBot();
  const { ann, bob, store } = bot;
  const duel = await watchDuel(bot);
  const shared = duel.board;
  const own = await ann.tap(shared, '💣');
  expect(own).toMatchObject({ isPrivate: true, text: expect.stringContaining('💣 is armed') });
  expect(own.pictures[0].data).not.toEqual(shared.pictures[0].data);
  expect(own.button('💣').style).toBe('Primary');
  expect(shared.now).toMatchObject({ text: shared.text, rows: shared.rows });

  // On some maps a crate is in the way.
  setPosition(store, duel.id, duel.match.rules.print(duel.match.position).replace(/x\S? /g, '. '));
  await ann.tap(shared, '⏬');
  await bob.tap(shared, '⬆️');
  await until(() => duel.match.turn === 3);
  expect(recordOf(store, duel.match).orders[1]).toEqual(['bomb down down', 'up']);
  await until(() => turnOf(own.now) === 3);
  expect(own.now.button('💣').style).not.toBe('Primary');
});

test('a private board follows the match, takes orders, and gives way to the next one', async () => {
  const bot = await openBot();
  const { ann, bob } = bot;
  const duel = await watchDuel(bot);
  const first = await ann.tap(duel.board, '☰');
  expect((await ann.tap(first, STAY)).text).toContain('✓ Turn 2');
  await bob.tap(duel.board, STAY);
  await until(() => turnOf(first.now) === 3);
  const second = await ann.tap(duel.board, '☰');
  await until(() => privateMessages(ann).length === 1 && first.deleted);

  // Dismissing it, or letting its token expire, costs the match nothing.
  bot.traffic.fail('editReply', 50027);
  await duel.runOut();
  await until(() => bot.store.messages.of('match', duel.id).length === 1);
  expect([turnOf(second.now), turnOf(await duel.settled()), duel.match.deadlineKind]).toEqual([3, 4, 'turn']);
});

test('a private board that has expired is still answered in place, and follows the match again', async () => {
  const bot = await openBot();
  const { ann, bob, store } = bot;
  const duel = await watchDuel(bot);
  const own = await ann.tap(duel.board, '☰');
  const expire = () => store.messages.removeExpiredPrivate(Number.MAX_SAFE_INTEGER);
  await until(() => store.messages.shownBy(own.id)?.token);
  expire();
  const help = await ann.tap(own, 'Help');
  expect([help.id === own.id, turnOf(own.now)]).toEqual([false, 2]);
  await ann.tap(own, STAY);
  expect([own.now.text, privateMessages(ann).length]).toEqual([expect.stringContaining('✓ Turn 2'), 2]);
  await bob.tap(duel.board, STAY);
  await until(() => turnOf(own.now) === 3);
  await duel.settled();

  expire();
  await duel.playTurn();
  await ann.tap(own, STAY);
  await ann.sees('was for turn 3');
  expect([turnOf(own.now), duel.match.orders]).toEqual([4, [undefined, undefined]]);
});

test('the second half of a double tap is not played, but can be', async () => {
  const bot = await openBot({ environment: { DOUBLE_TAP_MS: '2000' } });
  const solo = await watchSolo(bot);
  await bot.ann.tap(solo.board, STAY);
  await until(() => turnOf(solo.board) === 2);
  const question = await bot.ann.tap(solo.board, STAY);
  expect([question.text, solo.match.turn]).toEqual([expect.stringContaining('**not played**'), 2]);
  await bot.ann.tap(question, 'Play it');
  await until(() => solo.match.turn === 3);
});

test('a typed command under a finished match or the puzzle does not reach a duel unasked', async () => {
  const bot = await openBot();
  const { ann } = bot;
  const duel = await watchDuel(bot, { pace: 'daily' });
  const solo = await watchSolo(bot);
  await solo.playTurn();
  await ann.resign();
  await ann.sees(isOver);
  const elsewhere = ann.in(bot.world.addChannel(bot.server, 'other'));

  for (const person of [ann, elsewhere])
    expect((await person.type('/move stay')).text).toContain('not for the board in front of you');
  await ann.command('puzzle');
  expect((await ann.type('/move stay')).text).toContain('Daily puzzle');
  expect(duel.match.orders).toEqual([undefined, undefined]);

  await elsewhere.tap(await elsewhere.type('/move stay'), `#${duel.id}`);
  expect(duel.match.orders).toEqual(['stay', undefined]);
});

test('/replay means the match in front of its player, and asks if that is still running', async () => {
  blankReplays();
  const bot = await openBot();
  const { ann, cat } = bot;
  const rooms = [bot.general, bot.world.addChannel(bot.server, 'other')];
  for (const room of rooms) {
    await (await watchSolo(bot, ann.in(room))).playTurn();
    await ann.in(room).resign();
  }
  expect((await cat.command('replay')).text).toContain('#1**');
  await watchSolo(bot);
  const question = await ann.command('review');
  expect([question.text, matchIdOn(question)]).toEqual([expect.stringContaining('#3'), 2]);
});

test('a private note takes the place of the last, and goes with the next move', async () => {
  const bot = await openBot();
  const { ann } = bot;
  const solo = await watchSolo(bot);
  await ann.type('/move dance');
  await ann.command('board', { text: true });
  await ann.type('/move stay');
  await until(() => privateMessages(ann).length === 1 && turnOf(solo.board) === 2);
  await solo.playTurn();
  await until(() => privateMessages(ann).length === 0);
});
