import { expect, test } from 'vitest';
import { critique } from '../../../../src/games/bomber/bots/review/critique.ts';
import { board, say } from '../boards.ts';

// Whole matches' critiques are checked against the engine in tests/replay/truth.test.ts.

const review = (drawn: string, orders: string) => critique(board(drawn), 0, orders.split(', '));

test.each([
  ['a bomb with no way out', 'bomber / A . # B', 'bomb right, stay', 'noWayOut'],
  ['a way out lost to a bump', 'bomber / b1 A . # / # . . # / # B . #', 'down, up', 'outguessed'],
  ['a sure trap passed up', 'bomber / . A . B / . # # # / B: inHand=0', 'left down, stay', 'sureHit'],
  ['a win passed up', 'bomber turn=30 / * A . . . B / B: score=1 / A: score=1', 'stay, stay', 'missedWin'],
  ['the crown left', 'bomber / . . A* . . . . . . B', 'left left, stay', 'missedCrown'],
  ['crates left', 'bomber / # x # # / . A x B / . x # #', 'left, stay', 'missedCrates'],
  [
    'a needle with no room for it',
    'bubbles rules=3 turn=3 / . . A ! . * . . . . B',
    'left left, stay',
    'farFromCrown',
  ],
  ['a good order', 'bomber / . . A* . . . . . . B', 'stay, stay', undefined],
  ['a position lost already', 'bomber / b1 A . # B', 'stay, stay', undefined],
])('%s', (_, drawn, orders, finding) => {
  expect(review(drawn, orders)?.reason.key).toBe(finding && `critique.${finding}`);
});

test('a fatal order costs the match', () => {
  const found = review('bomber / b1 A . # B / # . # # #', 'right, stay');
  expect(found).toMatchObject({ better: 'down', cost: 100, hitThrough: 'mistake' });
  expect(found && say(found.reason)).toMatch(/no way to avoid a knockout/);
});

test('a trap that the enemy could have slipped is not claimed', () => {
  const found = review('bomber / . A . B / . # . #', 'left down, stay');
  expect(found?.reason.key).not.toBe('critique.sureHit');
});

test.each([
  [
    'on the last turn, with no time to run out of air',
    'bubbles rules=2 turn=18 / . A . # B / # # . # #',
    'bomb left, stay',
  ],
  [
    'with a team-mate who could come to the rescue',
    'bubbles / . A . # B / # # . # D / # # C # # / C: team=0 / D: team=1',
    'bomb left, stay, stay, stay',
  ],
])('a trapping is called a trapping %s', (_, drawn, orders) => {
  const found = review(drawn, orders);
  expect(found && say(found.reason)).toContain('no way to avoid being trapped');
});
