import { expect, test } from 'vitest';
import { GAME_IDS } from '../../../src/games/kit/game.ts';
import { isOver, orderKeys, playOut, turnOf } from '../../e2e/playing.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { composer, lastMessage, openPage, PHONE, send } from '../../e2e/support/browser.ts';
import { until } from '../../e2e/support/until.ts';
import { setPosition } from './support.ts';

test.each(GAME_IDS)('%s is played, ranked, replayed and reviewed', async (game) => {
  const { ann } = await openBot();
  const board = await ann.command('play', { game, level: 'normal' });
  expect((await ann.command('board', { text: true })).text).toContain('`stay`');
  expect((await ann.command('help')).pictures[0].alt).toMatch(new RegExp(game, 'i'));

  // A whole match of these takes long to draw and to review.
  const result = await playOut(ann, board, ['bomber', 'classic'].includes(game) ? 8 : undefined);
  const [, rating] = /1000 → \*\*(\d+)\*\*/.exec(result.text);
  expect(result.pictures).toMatchObject([{ type: 'image/png', alt: expect.stringMatching(/\w/) }]);
  expect((await ann.command('leaderboard', { game })).text).toContain(`🥇 Ann · **${rating}**`);
  const profile = await ann.command('profile');
  expect(profile.text).toContain('- Normal:');
  expect(profile.pictures[0].alt).toContain(`from 1000 to ${rating}`);

  const replay = await ann.tap(result, 'Replay');
  expect(replay).toMatchObject({ isPrivate: true, pictures: [{ type: 'image/gif' }] });
  expect(replay.pictures[0].data.length).toBeLessThan(2_000_000);
  expect((await ann.tap(replay, '▶️')).text).toContain('Turn 1 of');
  expect((await ann.tap(replay, '⏭️')).pictures[0].data).toEqual(result.pictures[0].data);

  const review = await ann.command('review');
  expect(review.text).toMatch(/🏆|🤝/);
  expect(review.pictures).toMatchObject([{ alt: expect.stringContaining('Final points') }]);
});

test('a first match is against Easy, with a line of rules, and a tap costs one request', async () => {
  const { ann, traffic } = await openBot();
  const board = await ann.command('play');
  expect(board.text).toMatch(/Easy bot[\s\S]*Tap 💣/);
  expect(board.button('⬆️').disabled).toBe(true);

  traffic.clearLog();
  const next = await ann.tap(board, '⬇️');
  expect(next).toMatchObject({ id: board.id, answeredBy: 'update' });
  expect(turnOf(next)).toBe(2);
  expect(next.pictures).toHaveLength(1);
  expect(next.pictures[0].data).not.toEqual(board.pictures[0].data);
  await ann.command('help');
  expect(traffic.requests().map(({ body }) => body.type)).toEqual([7, 4]);
});

test('/help has the five rules by their picture, and the details on a page of their own', async () => {
  const { ann } = await openBot();
  const rules = await ann.command('help');
  expect(rules.text).toMatch(/^\*\*Bomber\*\*(\n\d\. .+){5}$/);
  const details = await ann.tap(rules, 'More');
  expect([details.id, details.pictures]).toEqual([rules.id, []]);
  expect(details.text).toMatch(/Ties go to hearts.*`throw C4`.*\/leaderboard/s);
  expect((await ann.tap(details, 'Back')).text).toBe(rules.text);
});

test('💣 arms and disarms, deadly keys are red, and a deadly order asks once', async () => {
  const { ann, store } = await openBot();
  const board = await ann.command('play');
  expect((await ann.tap(board, '💣')).button('💣').style).toBe('Primary');
  expect((await ann.tap(board, '💣')).button('💣').style).toBe('Success');

  setPosition(store, 1, 'bomber turn=1\nb1 . A . . # B\nA: hearts=1', 'stay');
  await ann.tap(board, '💣');
  const pad = await ann.tap(board, '💣');
  expect([pad.button('🧍').style, pad.button('⏩').style]).toEqual(['Danger', 'Secondary']);
  const question = await ann.tap(board, '🧍');
  expect(question).toMatchObject({ isPrivate: true, text: expect.stringContaining('has not been played') });
  expect(store.matches.get(1).turn).toBe(1);
  await ann.tap(question, 'Play it anyway');
  await ann.sees(/Easy bot\*\* wins by a knockout/);
});

test('bad input gets a private answer and changes nothing', async () => {
  const { ann, bob, store } = await openBot();
  expect((await ann.type('/move up')).text).toContain('Start one with /play');
  const first = await ann.command('play');
  await ann.tap(first, '🧍');
  const { position } = store.matches.get(1);

  for (const [answer, words] of [
    [() => ann.type('/move up'), 'edge'],
    [() => ann.type('/move dance'), '`dance`'],
    [() => ann.type('/move @everyone'), '`everyone`'],
    [() => bob.tap(first, '🧍'), 'not in this match'],
    [() => ann.tapAsSeen(first, '🧍'), 'was for turn 1'],
    [() => ann.command('replay', { match: '1' }), 'still running'],
    [() => ann.command('replay', { match: 'last' }), 'give its number'],
  ]) {
    expect(await answer()).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining(words),
      pinged: [],
    });
  }
  expect(store.matches.get(1).position).toEqual(position);
});

test('/move reads orders as people type them, and suggests legal ones', async () => {
  const { ann } = await openBot();
  await ann.command('play');
  const [first] = await ann.autocomplete('move', { order: 'D' });
  expect(first).toEqual({ name: 'down · walk to A2', value: 'down' });
  for (const [order, tile] of [
    [first.name, 'A2'],
    ['  UP. ', 'A1'],
    ['➡️', 'B1'],
    ['a1', 'A1'],
  ]) {
    expect((await ann.command('move', { order })).text).toContain(`walk to ${tile}`);
  }
});

test('with two matches in a channel a typed order asks which, and /board brings one down', async () => {
  const { ann } = await openBot();
  const [first, second] = [await ann.command('play'), await ann.command('play', { game: 'tanks' })];
  await ann.tap(await ann.type('/move down'), '#1');
  await until(() => turnOf(first.now) === 2);
  expect(turnOf(second.now)).toBe(1);

  const moved = await ann.command('board');
  expect([moved.isPrivate, turnOf(moved)]).toEqual([false, 2]);
  await until(() => first.deleted);
});

test('a hint says first what it costs, and a loss after it still counts', async () => {
  const { ann, store } = await openBot();
  const board = await ann.command('play', { level: 'expert' });
  const warning = await ann.tap(await ann.tap(board, '☰'), 'Hint');
  expect(warning.text).toContain('A loss still counts');
  expect(store.matches.get(1).hinted).toBe(false);

  await ann.tap(warning, /Show the hint/);
  await ann.tap(await ann.sees(/💡.*\nWhy: \w/), 'Play it');
  await ann.sees(/Turn 2 of 20 · unrated if won/);
  await ann.resign();
  await ann.sees(/by resignation\n[\s\S]*1000 → /);
  expect(store.matches.get(1).rated).toBe(true);
});

test('once the person is out the bots finish, and Rematch starts one new match', async () => {
  const { ann, bob } = await openBot();
  const board = await ann.command('play', { bots: 3 });
  await ann.tap(board, '🧍');
  await ann.tap(await ann.tap(await ann.tap(board, '☰'), 'Resign'), 'Resign');
  const result = await ann.sees(isOver);
  expect(result.text).toMatch(/\*\*A\*\* Ann · \*\*0\*\* · 1000 → \*\*1000/);

  expect((await bob.tap(result, 'Rematch')).text).toContain('not in this match');
  expect((await ann.tap(result, 'Rematch')).text.match(/Easy bot/g)).toHaveLength(3);
  expect((await ann.tap(result, 'Rematch')).text).toContain('open already');
});

test('taps past the limit are refused', async () => {
  const { ann } = await openBot({ environment: { TAPS_PER_SECOND: '2' } });
  const answers = await Promise.all(Array.from({ length: 8 }, () => ann.command('forget')));
  expect(answers.some(({ text }) => text.includes('more than 2 taps in a second'))).toBe(true);
});

test('a match is played to its end in Chromium, on one phone screen', async () => {
  const { ann, pageUrl } = await openBot();
  const page = await openPage(pageUrl, PHONE);
  await send(page, '/play');
  const board = await ann.sees('Turn 1');
  const message = page.getByRole('article').first();
  await message.getByRole('img', { name: /Turn 1/ }).evaluate((image) => image.decode());
  await expect.poll(async () => (await message.boundingBox()).y).toBeGreaterThan(0);
  const { y, height } = await message.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await composer(page).boundingBox()).y);

  while (!isOver(board.now)) {
    const turn = turnOf(board.now);
    await message.getByText(`Turn ${turn} of`).waitFor();
    await message.getByRole('button', { name: orderKeys(board.now)[0].emoji }).click();
    await until(() => turnOf(board.now) !== turn);
  }
  await message.getByRole('button', { name: 'Rematch' }).waitFor();
  await send(page, '/leaderboard');
  await lastMessage(page)
    .getByText(/🥇 Ann/)
    .waitFor();
});

test('a replay in the making holds up no tap, and a person gets one at a time', async () => {
  const { ann, bob } = await openBot();
  const result = await playOut(ann, await ann.command('play'));
  const board = await bob.command('play');
  const replay = ann.tap(result, 'Replay');
  const placeholder = await ann.sees(({ thinking }) => thinking);
  const [tapped, second] = await Promise.all([bob.tap(board, '🧍'), ann.tap(result, 'Review')]);
  expect([turnOf(tapped), placeholder.now.thinking]).toEqual([2, true]);
  expect(second.text).toContain('still being made');
  expect((await replay).pictures).toHaveLength(1);
});

test('a win offers the next level', async () => {
  const { ann, store } = await openBot();
  const board = await ann.command('play');
  setPosition(store, 1, 'bomber turn=1\nA # B a1\nB: hearts=1', 'stay');
  expect((await ann.tap(board, '🧍')).text).toContain('**Ann** wins by a knockout');
  expect((await ann.tap(board, 'Take on Normal')).text).toContain('Normal bot');
});
