import { expect, test } from 'vitest';
import { escapeSearch, hasWayOut } from '../../../../src/games/bomber/safety/escape.ts';
import { dangerMap, firstHit, remoteThreat } from '../../../../src/games/bomber/stages/danger.ts';
import { NEVER } from '../../../../src/games/bomber/state/position.ts';
import { board } from '../boards.ts';

test.each([
  ['a chain brings a countdown forward', 'bomber / a1 . b2 . . .', '111110', [1, 1]],
  ['a crate shields only until it breaks', 'bomber / a1/1 x . b2/3 #', '11220', [1, 2]],
  ['an item shields too', 'bomber / a2 + . .', '2200', [2]],
  ['a remote bubble goes off only in a chain', 'bubbles / a? . # b2 a? . .', '0002222', [NEVER, 2, 2]],
  ['a long fuse is followed to its end', 'classic / a7 . . .', '7770', [7]],
])('%s', (_, drawn, firstHits, countdowns) => {
  const position = board(drawn);
  const danger = dangerMap(position);
  expect(position.cells.map((_cell, tile) => firstHit(danger, tile)).join('')).toBe(firstHits);
  expect(danger.countdowns).toEqual(countdowns);
});

test('a tile can be hit twice', () => {
  expect(dangerMap(board('bomber / a1/1 . b2/1')).hits).toEqual([0b01, 0b11, 0b10]);
});

test('a blown tile opens for the next move, and a move later in Classic', () => {
  expect(dangerMap(board('bomber / . a1 x x')).opensAt).toEqual([0, 1, 1, NEVER]);
  expect(dangerMap(board('classic / % a1 x x')).opensAt).toEqual([1, 2, 2, NEVER]);
});

test('a remote bubble threatens what it would cover, chains included', () => {
  expect([...remoteThreat(board('bubbles / a?/1 b2/1 . .'))]).toEqual([0, 1, 2]);
});

test.each([
  ['round a corner', 'bomber / a1 A . / # # .', true],
  ['past the blast’s end', 'bomber / Aa2 . . .', true],
  ['a dead end', 'bomber / Aa2 . . #', false],
  ['too far at one step a turn', 'classic / Aa2 . . .', false],
  ['across a line before it fires', 'classic / a3/1 A # / # . b3/1 / # . #', true],
  ['through a crate that breaks in time', 'bomber / a2 A x . / # # b1/1 #', true],
  ['but not through its rubble', 'classic / a2 A x . / # # b1/1 #', false],
  ['behind a shield', 'bubbles / Aa2 # / A: shield=2', true],
  ['by the end of the match', 'bomber turn=30 / Aa2 #', true],
])('the way out: %s', (_, drawn, expected) => {
  expect(hasWayOut(board(drawn), 0)).toBe(expected);
});

test('the same tile can be a way out now and none later', () => {
  const canEscape = escapeSearch(board('classic / a2 . . .'));
  expect([canEscape(0, 1), canEscape(1, 1), canEscape(1, 2)]).toEqual([true, false, true]);
});
