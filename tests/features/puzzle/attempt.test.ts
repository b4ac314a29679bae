import { expect, test, vi } from 'vitest';
import {
  givePuzzleOrder,
  puzzleAt,
  retryPuzzle,
  sharePuzzle,
  stepOf,
  todaysPuzzle,
} from '../../../src/features/puzzle/attempt.ts';
import { puzzleStreak } from '../../../src/features/puzzle/streak.ts';
import { DAY } from '../../../src/lib/durations.ts';
import { openClub } from '../../match/support.ts';

test('a puzzle begun before midnight can be finished after it, but not days later', () => {
  const { store } = openClub();
  const { attempt } = todaysPuzzle(store, '1');
  vi.setSystemTime(Date.now() + DAY);
  expect(puzzleAt(store, '1', attempt.date, stepOf(attempt)).state).toBe('playing');
  vi.setSystemTime(Date.now() + DAY);
  expect(puzzleAt(store, '1', attempt.date, stepOf(attempt)).refusal.key).toBe('puzzle.past');
});

test('starting again counts a try, and old buttons stay dead', () => {
  const { store } = openClub();
  const start = todaysPuzzle(store, '1');
  retryPuzzle(store, givePuzzleOrder(store, start, 'stay'));
  expect(todaysPuzzle(store, '1').attempt).toMatchObject({ tries: 2, orders: [] });
  expect(puzzleAt(store, '1', start.attempt.date, stepOf(start.attempt)).refusal.key).toBe('puzzle.oldTap');
});

test.each([
  [['2026-12-30', '2026-12-31', '2027-01-01', '2027-01-05', '2027-01-06'], 2, 3],
  [['2027-01-04', '2027-01-05'], 2, 2],
  [['2027-01-03', '2027-01-04'], 0, 2],
  [[], 0, 0],
])('on 6 January, %j is a streak of %i with a best of %i', (dates, streak, best) => {
  const { store } = openClub();
  for (const date of dates)
    store.puzzleAttempts.save({ userId: '1', date, tries: 1, orders: [], solved: true, shared: false });
  expect(puzzleStreak(store, '1')).toEqual({ solved: dates.length, streak, best });
});

test('yesterday’s puzzle keeps the streak that it made, after today’s is solved', () => {
  const { store } = openClub();
  for (const date of ['2027-01-04', '2027-01-05', '2027-01-06'])
    store.puzzleAttempts.save({ userId: '1', date, tries: 1, orders: [], solved: true, shared: false });
  expect(puzzleStreak(store, '1', '2027-01-05').streak).toBe(2);
});

test('a result is shared once, even by two taps together, and again only if its post failed', async () => {
  const { store } = openClub();
  const solved = () => ({ ...todaysPuzzle(store, '1'), state: 'solved' });
  const post = vi.fn().mockRejectedValueOnce(new Error('refused'));
  await expect(sharePuzzle(store, solved(), post)).rejects.toThrow('refused');
  const [first, second] = await Promise.all([1, 2].map(() => sharePuzzle(store, solved(), post)));
  expect([first, second.refusal.key]).toEqual([undefined, 'puzzle.sharedAlready']);
  expect(post).toHaveBeenCalledTimes(2);
});
