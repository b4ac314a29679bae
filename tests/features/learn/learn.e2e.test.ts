import { expect, test } from 'vitest';
import { findLesson, LESSONS } from '../../../src/features/learn/rules/lessons.ts';
import { passedLessons } from '../../../src/features/learn/store.ts';
import { GAME_IDS } from '../../../src/games/kit/game.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { keysOf, solve } from './solver.ts';

test.each(GAME_IDS)('doing nothing passes no lesson of %s', (game) => {
  for (const lesson of LESSONS[game])
    expect(
      solve(game, lesson, () => [{ order: 'stay' }]),
      lesson.name,
    ).toBeUndefined();
});

test.each(GAME_IDS)('every lesson of %s is passed on the pad, and the last leads to Easy', async (game) => {
  const { ann, store } = await openBot();
  const lessons = LESSONS[game];
  const board = await ann.type(`/learn game:${game}`);
  expect(board.isPrivate).toBe(true);
  for (const [index, lesson] of lessons.entries()) {
    if (index > 0) await ann.tap(board, 'Next lesson');
    expect(board.now.text).toMatch(new RegExp(`^Lesson ${index + 1} of ${lessons.length}`));
    const keys = solve(game, lesson);
    expect(keys, lesson.name).toBeDefined();
    for (const { arm, emoji } of keys) {
      if (arm) await ann.tap(board, arm);
      await ann.tap(board, emoji);
    }
    expect(board.now.text).toMatch(/Well done|last lesson/);
  }
  expect((await ann.tap(board, 'Play against Easy')).isPrivate).toBe(false);
  await ann.tap(board, 'Play against Easy');
  expect(store.matches.openFor(ann.id)).toMatchObject([{ game, level: 'easy' }]);
});

test('a mistake says why and offers another try, and progress is kept until /forget', async () => {
  const { ann, store } = await openBot();
  await ann.command('learn');
  for (const order of ['right right', 'right right', 'up up']) await ann.type(`/move ${order}`);
  const board = await ann.command('learn');
  expect(board.text).toMatch(/^Lesson 2 of 6/);
  await ann.tap(board, '💣');
  await ann.tap(board, '⬆️');
  await ann.tap(board, '🧍');
  await ann.tap(board, '🧍');
  expect(board.now.text).toMatch(/You were caught.+row and column/);
  await ann.tap(board, 'Try again');
  expect(board.now.text).toMatch(/^Lesson 2 of 6.+turn 1 of/s);

  expect(passedLessons(store).of(ann.id, 'bomber')).toEqual(['walk']);
  const question = await ann.command('forget');
  await ann.tap(question, question.buttons[0].label);
  expect(passedLessons(store).of(ann.id, 'bomber')).toEqual([]);
});

test.each([
  ['bomber', 'bomb', '💣↖️ 🧍 🧍 ↘️ ⏩ ➡️'],
  ['bomber', 'throw', '🧨⏩'],
  ['bomber', 'crown', '⏩ ⬆️ ⬇️ 🧍'],
  ['classic', 'crates', '➡️ ➡️ 💣⬅️ ⬅️ ⬅️ 🧍 🧍 🧍 🧍 🧍'],
  ['bubbles', 'trap', '💧↗️ 🧍 🧍'],
  ['bubbles', 'needle', '⏩ ⏩'],
  ['bubbles', 'spikes', '💧↗️'],
  ['tanks', 'drive', '↗️ ↗️ 🧍'],
  ['tanks', 'evade', '⏫ 🧍'],
  ['tanks', 'aim', '⏩'],
])('%s, %s: doing as its words say passes it', (game, name, line) => {
  const taps = line.split(' ');
  const told = (rules, view, index) =>
    keysOf(rules, view).filter(({ arm = '', emoji }) => arm + emoji === taps[index]);
  expect(solve(game, findLesson(game, name), told)).toBeDefined();
});
