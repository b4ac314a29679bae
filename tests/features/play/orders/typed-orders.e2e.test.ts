import { expect, test } from 'vitest';
import { turnOf } from '../../../e2e/playing.ts';
import { openBot } from '../../../e2e/support/bot.ts';
import { until } from '../../../e2e/support/until.ts';

test('a bomb aimed at another tile is not played, and a tap on one of its readings is', async () => {
  const { ann } = await openBot();
  const board = await ann.command('play');
  const refusal = await ann.type('/move place a bomb at B1');
  expect(refusal.text).toContain('dropped where you stand, on A1');
  expect(turnOf(board.now)).toBe(1);
  await ann.tap(refusal, refusal.buttons[0].customId);
  await until(() => turnOf(board.now) === 2);
  expect(board.now.pictures[0].alt).toMatch(/\bA\b[^.]*\bB1\b/);
});

test('a half-typed sentence gets the orders that it may become', async () => {
  const { ann } = await openBot();
  await ann.command('play', { game: 'classic' });
  const offered = await ann.autocomplete('move', { order: 'pose une bombe et va à dro' });
  expect(offered.map(({ value }) => value)).toEqual(['bomb right']);
});
