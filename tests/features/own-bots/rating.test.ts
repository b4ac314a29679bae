import { expect, test } from 'vitest';
import { fitRatings, nextOpponent } from '../../../src/features/own-bots/rating.ts';
import { LEVELS } from '../../../src/games/kit/game.ts';
import { botRating } from '../../../src/games/list.ts';

const beating = (botId, count) =>
  [...LEVELS, ...LEVELS].map((level) => ({
    botId,
    rivalId: null,
    level,
    score: Number(LEVELS.indexOf(level) < count),
  }));

test('a bot is rated between the levels that it beats and those that beat it', () => {
  const marks = [0, ...LEVELS.map((level) => botRating({ game: 'bomber', level })), 3000];
  for (const count of [0, 1, 2, 3, 4]) {
    const rating = fitRatings('bomber', beating(1, count)).get(1);
    expect(rating).toBeGreaterThan(marks[count]);
    expect(rating).toBeLessThan(marks[count + 1]);
  }
});

test('of two equals, the winner of their match is ahead, whichever came first', () => {
  const results = [...beating(1, 2), ...beating(2, 2), { botId: 2, rivalId: 1, level: null, score: 0 }];
  const ratings = fitRatings('bomber', results);
  expect(ratings.get(1)).toBeGreaterThan(ratings.get(2));
  expect(fitRatings('bomber', results.toReversed())).toEqual(ratings);
});

test.each([
  [19, 19],
  [300, 30],
])('among %i bots a new version meets %i, from the top to the bottom', (count, met) => {
  const rated = Array.from({ length: count }, (_, id) => ({ id }));
  const played = [];
  for (let next = nextOpponent(played, rated); next; next = nextOpponent(played, rated))
    played.push({ rivalId: null, level: null, ...next });
  expect(played).toHaveLength(8 + met);
  expect(played.at(-1).rivalId).toBeGreaterThan(0.9 * count);
});
