import { expect, test } from 'vitest';
import { randomStream } from '../../../../src/games/kit/random.ts';
import { findGame } from '../../../../src/games/list.ts';

test.each([
  ['normal', 'bomber', 'the shortest way to cover crosses a blast', '# # b2 # / . b1 A b1 / . . . .'],
  ['normal', 'bomber', 'no habit helps, and waiting is fatal', 'b1 b2 . b2 / . . . A / . . b2 .'],
  ['easy', 'bubbles', 'its remote bomb would set off a chain', '. # . A / . a? . x / . . b2 b2'],
  ['easy', 'bomber', 'the run from a new bomb crosses a blast', '# . b1 . / A . . . / . b2 . #'],
])('%s checks that it survives in %s, where %s', (level, id, _, rows) => {
  const game = findGame(id, 1);
  const view = game.parse(`${id} / ${rows} / # # # # / B . . .`.replaceAll(' / ', '\n'));
  const orders = Array.from({ length: 20 }, (_, n) => game.chooseOrder(level, view, 0, randomStream('x', n)));
  expect(orders.filter((order) => game.isDeadly(view, 0, order))).toEqual([]);
});
