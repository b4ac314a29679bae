import { expect, test } from 'vitest';
import { bomber } from '../../../../src/games/bomber/index.ts';
import { board } from '../boards.ts';

test.each([
  ['staying in a blast', 'bomber / b1 A . . B', 'stay', true],
  ['a bomb in a dead end', 'bomber / A . . # B', 'bomb right right', true],
  ['walking behind one’s own bomb', 'bomber / . A . . . B', 'bomb left', true],
  ['being trapped with no needle', 'bubbles / b1 A . . B', 'stay', true],
  [
    'counting on the shelter of an item that one must pick up',
    'bomber / b2/4 A > . # B / A: inHand=0',
    'stay',
    true,
  ],
  ['a bomb with room to run', 'bomber / A . . . # B', 'bomb right', false],
  ['an exit where someone stands now', 'bomber / A . . B', 'bomb right', false],
  ['a blast that comes after the last turn', 'bomber turn=29 / A . # B', 'bomb stay', false],
  ['a blast that comes after a winning lead', 'bomber / A* . # B / A: score=6', 'bomb stay', false],
  ['a blast that a smaller bomb can absorb', 'bomber / b2/9 . A . . # B / A: reach=1', 'stay', false],
  ['being trapped with a needle', 'bubbles / b1 A # B / A: needles=1', 'stay', false],
  ['a bubble that can be kicked away', 'bubbles / A b2 . . . # B / A: canKick', 'stay', false],
  ['a dead end with a box to push', 'bubbles / b2 . A = . # B', 'stay', false],
  ['a shield within reach', 'bubbles / $ A b2 # B', 'stay', false],
  ['waiting in a bubble, with no other order', 'bubbles / A # B / A: trapped=1', 'stay', false],
])('deadly or not: %s', (_, drawn, order, expected) => {
  expect(bomber.isDeadly(board(drawn), 0, order)).toBe(expected);
});

test.each([
  ['stays when nothing threatens', 'bomber / A . + B', 'stay'],
  ['leaves a blast line early', 'bomber / b2 . A . . B', 'right'],
  ['takes the only way out', 'bomber / b1 A . # / # # . B', 'right down'],
  ['keeps clear of a player who may not move', 'bomber / b1 A . / # B .', 'right down'],
  ['steps out of a remote’s range', 'bubbles / b? . A . B', 'right'],
  ['uses a needle', 'bubbles / A . B / A: trapped=1 needles=1', 'needle stay'],
  ['is legal when all is lost', 'bomber / b1 A # B', 'stay'],
])('a missed turn %s', (_, drawn, order) => {
  expect(bomber.safeOrder(board(drawn), 0)).toBe(order);
});
