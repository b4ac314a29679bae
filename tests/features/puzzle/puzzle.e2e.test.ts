import { expect, onTestFinished, test, vi } from 'vitest';
import { dailyPuzzle, sourcesByLevel } from '../../../src/features/puzzle/rules/day.ts';
import { MINUTE } from '../../../src/lib/durations.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { composer, lastMessage, openPage, send } from '../../e2e/support/browser.ts';
import { keysTo, tapOut } from './playing.ts';

const DATE = '2027-01-06';
const puzzle = dailyPuzzle(DATE, 'finish');

function openAtNoon() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(`${DATE}T12:00Z`), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  return openBot();
}

test('the daily puzzle is failed, retried, solved, shared and counted', async () => {
  const { ann, bob } = await openAtNoon();
  const board = await ann.command('puzzle');
  expect(board.isPrivate).toBe(true);
  expect((await bob.command('puzzle')).pictures[0].data).toEqual(board.pictures[0].data);
  expect((await ann.tap(board, '❓')).text).toContain('Tap an arrow');
  expect(board.now.text).toContain('Daily puzzle');
  expect((await tapOut(ann, board, keysTo(puzzle, 'failed'))).text).toContain('Not this time');
  expect((await ann.type('/move stay')).text).toContain('This try is over');
  expect((await ann.tap(board, 'Try again')).text).toMatch(/try 2.+turn 1 of/s);
  const solved = await tapOut(ann, board, keysTo(puzzle, 'solved'));
  expect(solved.text).toContain('Solved');
  expect(solved.buttons.map(({ label }) => label)).toEqual(['✓ Gentle', 'Tricky', 'Hard', 'Share']);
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

test('the three puzzles are tried apart, and /puzzle goes on where one left off', async () => {
  const { ann } = await openAtNoon();
  const gentle = await ann.command('puzzle');
  await tapOut(ann, gentle, keysTo(puzzle, 'solved'));
  const hard = await ann.tap(gentle, 'Hard');
  expect(hard).toMatchObject({ isPrivate: true, text: expect.stringMatching(/Hard.+try 1/s) });
  const again = await ann.command('puzzle');
  expect(again.text).toContain('Hard');
  const solved = await tapOut(ann, again, keysTo(dailyPuzzle(DATE, sourcesByLevel(DATE)[2]), 'solved'));
  expect(solved.text).toContain('streak is 1 day. 1 left today');
});

test('a result offers the puzzle until today’s has been opened', async () => {
  const { ann } = await openAtNoon();
  const player = ann.direct;
  async function lose(number) {
    await player.command('play');
    await player.command('move', { order: 'stay' });
    await player.resign();
    return player.sees(
      ({ text, buttons }) => text.includes(`#${number}`) && buttons.some(({ label }) => label === 'Rematch'),
    );
  }
  expect((await player.tap(await lose(1), 'Today’s puzzle')).text).toContain('Gentle');
  expect((await lose(3)).buttons.map(({ label }) => label)).not.toContain('Today’s puzzle');
});

test('a puzzle fits a small phone', async () => {
  const page = await openPage((await openAtNoon()).pageUrl, { width: 360, height: 740 });
  await send(page, '/puzzle');
  await lastMessage(page)
    .locator('img[alt]:not([alt=""])')
    .last()
    .evaluate((image) => image.decode());
  const { height } = await lastMessage(page).boundingBox();
  expect(height).toBeLessThan((await composer(page).boundingBox()).y - 48);
});
