import { expect, test } from 'vitest';
import { PUZZLE_MARKS, puzzleCard } from '../../../src/features/puzzle/cards.ts';
import { dailyPuzzle } from '../../../src/games/bomber/puzzle/daily.ts';
import { playPuzzle } from '../../../src/games/bomber/puzzle/play.ts';
import { speak } from '../../../src/text/catalogue.ts';

function textOf(date, orders = []) {
  const puzzle = dailyPuzzle(date);
  const puzzling = { puzzle, attempt: { date, tries: 1, orders }, ...playPuzzle(puzzle, orders) };
  return puzzleCard(puzzling, speak('en', PUZZLE_MARKS), { streak: 0 }).lines.filter(Boolean).join('\n');
}

test('a puzzle tells both sides’ reach where it is not the one in the help', () => {
  const text = textOf('2026-12-29');
  expect(text).toMatch(/You are .*↔️2/);
  expect(text).toMatch(/The bot is .*↔️4/);
});

test('a hit in a puzzle scores nothing', () => {
  const text = textOf('2026-12-31', ['stay']);
  expect(text).toContain('B knocked out P');
  expect(text).not.toContain('+3');
});

test('a bot that can hit at once does not put it off', () => {
  expect(textOf('2026-12-29', ['up'])).toMatch(/Not this time.*B knocked out P/s);
});

test('a solved puzzle is not called a quiet turn', () => {
  expect(textOf('2026-12-29', ['down down', 'down right'])).toMatch(/Solved!.*UTC\.$/);
});
