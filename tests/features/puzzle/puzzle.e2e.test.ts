import { expect, onTestFinished, test, vi } from 'vitest';
import { dailyPuzzle } from '../../../src/features/puzzle/rules/book.ts';
import { PLAYER } from '../../../src/features/puzzle/rules/solver.ts';
import { bomber2 } from '../../../src/games/bomber/index.ts';
import { MINUTE } from '../../../src/lib/durations.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { playPuzzle } from './playing.ts';

const DATE = '2027-01-06';
const puzzle = dailyPuzzle(DATE);

function openAtNoon() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(`${DATE}T12:00Z`), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  return openBot();
}

/** The pad's keys, each with the action to arm for it, that end the puzzle as wanted. */
function keysTo(wanted, keys = []) {
  const { position, state } = playPuzzle(
    puzzle,
    keys.map(({ order }) => order),
  );
  if (state !== 'playing') return state === wanted ? keys : undefined;
  for (const armed of [undefined, 'bomb', 'throw'])
    for (const key of bomber2.pad(position, PLAYER, armed).flat()) {
      const line = key.order && keysTo(wanted, [...keys, { ...key, armed }]);
      if (line) return line;
    }
}

async function tapOut(person, board, keys) {
  for (const { armed, emoji } of keys) {
    if (armed) await person.tap(board, { bomb: '💣', throw: '🧨' }[armed]);
    await person.tap(board, emoji);
  }
  return board.now;
}

test('the daily puzzle is failed, retried, solved, shared and counted', async () => {
  const { ann, bob } = await openAtNoon();
  const board = await ann.command('puzzle');
  expect(board.isPrivate).toBe(true);
  expect((await bob.command('puzzle')).pictures[0].data).toEqual(board.pictures[0].data);
  expect((await ann.tap(board, '❓')).text).toContain('Tap an arrow');
  expect(board.now.text).toContain('Daily puzzle');
  expect((await tapOut(ann, board, keysTo('failed'))).text).toContain('Not this time');
  expect((await ann.type('/move stay')).text).toContain('This try is over');
  expect((await ann.tap(board, 'Try again')).text).toMatch(/try 2.+turn 1 of/s);
  const solved = await tapOut(ann, board, keysTo('solved'));
  expect(solved.text).toContain('Solved');
  expect(solved.buttons.map(({ label }) => label)).toEqual(['Share']);
  expect(await ann.tap(board, 'Share')).toMatchObject({
    isPrivate: false,
    pictures: [],
    text: expect.stringContaining('💥🟩'),
  });
  expect(await ann.tap(board, 'Share')).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('already'),
  });
  expect((await ann.command('profile')).text).toContain('1 puzzle solved · streak 1');
  expect((await ann.command('replay')).text).not.toContain('#');
});

test('a puzzle left on the screen for an hour goes on with the next tap', async () => {
  const { ann, store } = await openAtNoon();
  const board = await ann.command('puzzle');
  vi.setSystemTime(Date.now() + 60 * MINUTE);
  store.messages.removeExpiredPrivate(Date.now());
  await ann.tap(board, '🧍');
  await ann.sees(/Daily puzzle.+(turn 2 of|Not this time)/s);
});

test('a puzzle can be read in words, and gives no hint', async () => {
  const { ann, store } = await openAtNoon();
  const menu = await ann.tap(await ann.command('puzzle'), '☰');
  expect(menu.buttons.map(({ label }) => label)).not.toContain('Hint');
  expect((await ann.command('board', { text: true })).text).toMatch(/\b[A-I][1-7]\b/);
  for (const name of ['hint', 'resign'])
    expect((await ann.command(name)).text).toContain('no hints and no resigning');
  expect(store.matches.get(1).hinted).toBe(false);
});
