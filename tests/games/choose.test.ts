import { expect, test } from 'vitest';
import { best, drawIndex } from '../../src/games/kit/choose.ts';
import { randomStream } from '../../src/games/kit/random.ts';

test('the best choice is the first of those that score highest', () => {
  expect(best(['a', 'bb', 'cc', 'd'], (word) => word.length)).toBe('bb');
  expect(() => best([], () => 0)).toThrow(RangeError);
});

test('a draw follows the weights, and never falls on a zero', () => {
  const random = randomStream('draws');
  const counts = [0, 0, 0, 0];
  for (let draw = 0; draw < 4000; draw++) counts[drawIndex([0, 6, 2, 0], random)]++;
  expect(counts.map((count) => count / 4000)).toEqual([
    0,
    expect.closeTo(0.75, 1),
    expect.closeTo(0.25, 1),
    0,
  ]);
});
