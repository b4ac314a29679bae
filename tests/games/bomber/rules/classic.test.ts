import { expect, test } from 'vitest';
import { beforeExplosion } from '../../../../src/games/bomber/rules/engine.ts';
import { board, drawing, play } from '../boards.ts';

test.each([
  ['a turn is one step', 'A . . B', ['right right'], '. A . B'],
  [
    'players share a tile, and both collect',
    'A + B',
    ['right, left'],
    '. AB . / A: capacity=2 / B: capacity=2',
  ],
  ['players pass through each other', 'A B', ['right, left'], 'B A'],
  ['two on one tile may both drop', '. AB .', ['bomb left, bomb right'], 'A a7b7 B'],
  ['a blown crate and bomb leave rubble', 'a1 x+ A B', ['stay'], '% %+ A B / A: score=1 inHand=0'],
  ['rubble blocks for one move', 'a1 x+ A B', ['stay', 'left'], '. + A B / A: score=1'],
  ['and then its item can be had', 'a1 x+ A B', ['stay', 'stay', 'left'], '. A . B / A: score=1 capacity=2'],
  ['a blown bomb cannot be dropped in the next move', 'a1 # A B', ['stay', 'bomb stay'], '. # A B'],
  ['but can in the one after', 'a1 # A B', ['stay', 'stay', 'bomb stay'], '. # Aa7 B'],
  [
    'rubble is gone before the next blast',
    'a1 x b2 # A B',
    ['stay', 'stay'],
    '. . % # A B / A: score=1 / B: inHand=0',
  ],
])('%s', (_, before, turns, after) => {
  expect(drawing(play(`classic / ${before}`, ...turns).position)).toBe(after);
});

test('a bomb leaves seven more moves to get away', () => {
  const waits = (count: number) =>
    play('classic / A # B', 'bomb stay', ...Array(count).fill('stay')).position;
  expect(drawing(waits(6))).toBe('Aa1 # B');
  expect(waits(7).players[0]?.outAt).toBe(8);
});

test('the match ends 20 turns after the last crate, and never after turn 200', () => {
  const lastTurn = (drawn: string) => play(drawn, 'stay').position.lastTurn;
  expect(lastTurn('classic turn=50 / a1 x x A B')).toBe(200);
  expect(lastTurn('classic turn=50 / a1 x . A B')).toBe(70);
  expect(lastTurn('classic turn=60 lastTurn=70 / a1 . . A B')).toBe(70);
  expect(lastTurn('classic turn=190 / a1 x . A B')).toBe(200);
});

test('the board before the explosion has the walk done, old rubble cleared and new damage to come', () => {
  const before = beforeExplosion(board('classic / b1 x A . % B'), [0, 0]);
  expect(drawing(before)).toBe('b1 x A . . B');
});
