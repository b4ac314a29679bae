import { describe, expect, test } from 'vitest';
import { NOWHERE } from '../../../../src/games/bomber/board/grid.ts';
import { advance } from '../../../../src/games/bomber/rules/engine.ts';
import { board, drawing, play } from '../boards.ts';

describe('walking', () => {
  test.each([
    ['two steps round a corner', 'A . . / . . B', 'right down, stay', '. . . / . A B'],
    ['items on the way are picked up', 'A + > B', 'right right', '. . A B / A: capacity=3 reach=3'],
    ['a player may step off a bomb', 'Aa2 . . . B', 'right', 'a1 A . . B'],
    ['a player may follow one who moves on', 'A B . .', 'right right, right right', '. . A B'],
    ['a fresh bomb does not block yet', 'A B . .', 'right, bomb right', '. Ab2 B .'],
    ['an older bomb blocks', 'A b2 . B', 'right', 'A b1 . B'],
    ['a blocked step ends the walk', 'A x / . B', 'right down', 'A x / . B'],
    ['two who would share a tile bump', 'A . B', 'right, left', 'A . B / A: bumped / B: bumped'],
    ['two who would swap bump', 'A B', 'right, left', 'A B / A: bumped / B: bumped'],
    ['walking into one who stays is a bump', 'A . B', 'right right', '. A B / A: bumped'],
    [
      'a bump loses the rest of the walk',
      'A . B / # . #',
      'right down, left',
      'A . B / # . # / A: bumped / B: bumped',
    ],
    [
      'a bump may stop a third',
      'C A . B',
      'right, left, right',
      'C A . B / A: bumped / B: bumped / C: bumped',
    ],
    ['four may circle', 'A B / D C', 'right, down, left, up', 'D A / C B'],
    ['a bump is remembered for one turn', 'A . B / A: bumped', 'stay', 'A . B'],
  ])('%s', (_, before, orders, after) => {
    expect(drawing(play(`bomber / ${before}`, orders).position)).toBe(after);
  });
});

describe('bombs', () => {
  test.each([
    ['a bomb is left where its owner stood', 'A . . B', 'bomb right', 'a2 A . B'],
    ['it has the reach from before the walk', 'A > . B', 'bomb right', 'a2 A . B / A: reach=3'],
    ['none is dropped from an empty hand', 'A # a2 a2 # B', 'bomb stay', 'A # a1 a1 # B'],
    ['none is dropped on another', 'Ab2 . . B', 'bomb stay', 'Ab1 . . B'],
    ['a blast ends at its reach', 'a1 . . A B', 'stay', '. . . A B'],
    ['a pillar stops a blast', 'a1 # A B', 'stay', '. # A B'],
    ['a crate stops it, scores and gives up its item', 'a1/4 x+ x A B', 'stay', '. + x A B / A: score=1'],
    ['an item stops it and burns', 'a1 + A B', 'stay', '. . A B'],
    ['a player does not stop it', 'a1 B x A', 'stay', '. . . A / A: score=1 / B: outAt=1'],
    ['only the last tile of a walk counts', 'A . . / # a1 # / B # #', 'right right', '. . A / # . # / B # #'],
    ['a hit bomb goes off at once', 'a1 . b2 . x A B', 'stay', '. . . . . A B / B: score=1'],
    [
      'a fresh one too',
      'a1 . B . x / # # . . A',
      'stay, bomb down right',
      '. . . . . / # # . B A / B: score=1',
    ],
    ['a hit bomb stops the blast that lit it', 'a1/5 b2/1 . A B', 'stay', '. . . A B'],
    ['all blasts see the same board', 'a1/3 a1/3 x x A B', 'stay', '. . . x A B / A: score=1'],
    [
      'a crate scores for each owner who hit it',
      'A # a1 x b1 # B',
      'stay',
      'A # . . . # B / A: score=1 / B: score=1',
    ],
    ['but once for each', 'A # a1 x a1 # B', 'stay', 'A # . . . # B / A: score=1'],
    [
      'the bombs of one who is out still score',
      'A # c1 x # B / C: outAt=1',
      'stay',
      'A # . . # B / C: score=1 outAt=1',
    ],
    ['friendly fire is on', 'A # a1 C # B / C: team=0', 'stay', 'A # . . # B / C: team=0 outAt=1'],
  ])('%s', (_, before, orders, after) => {
    expect(drawing(play(`bomber / ${before}`, orders).position)).toBe(after);
  });

  test('a bomb counts 2, 1, boom, and is back in hand for the next turn', () => {
    const turns = ['bomb right right', 'right', 'stay'];
    const seen = turns.map((_, last) => play('bomber / A . . . B', ...turns.slice(0, last + 1)).position);
    expect(seen.map(drawing)).toEqual(['a2 . A . B', 'a1 . . A B', '. . . A B']);
    expect(seen.map(({ players }) => players[0]?.inHand)).toEqual([1, 1, 2]);
  });
});

describe('the crown', () => {
  test.each([
    ['scores for a turn ended on it', 'A * . B', 'right', '. A* . B / A: score=1 crownedAt=1'],
    ['gives nothing for walking over it', 'A * . B', 'right right', '. * A B'],
    ['gives nothing to one knocked out on it', 'A* a1 # B', 'stay', '* . # B / A: outAt=1'],
  ])('%s', (_, before, orders, after) => {
    expect(drawing(play(`bomber / ${before}`, orders).position)).toBe(after);
  });

  const row = 'A* . . x + . . . . B';

  test('jumps after turn 10 to an empty tile at least 3 from everyone', () => {
    const before = board(`bomber turn=10 / ${row}`);
    const landings = new Set([...'abcdefghijkl'].map((seed) => advance(before, [], seed).crown));
    expect([...landings].sort()).toEqual([5, 6]);
  });

  test('stays on other turns, and when it has nowhere to land', () => {
    expect(play(`bomber turn=11 / ${row}`, 'stay').position.crown).toBe(0);
    expect(play('bomber turn=10 / A* . . B', 'stay').position.crown).toBe(0);
  });

  test('lands nowhere for a search, which has no seed', () => {
    expect(advance(board(`bomber turn=10 / ${row}`), []).crown).toBe(NOWHERE);
  });
});

test('the events tell a turn in order, with the tiles to draw', () => {
  const { events } = play('bomber / A + * # x> b1 B', 'bomb right right, left');
  expect(events).toEqual([
    { kind: 'drop', seat: 0, tile: 0 },
    { kind: 'pickup', seat: 0, tile: 1, item: 'bomb' },
    { kind: 'walk', seat: 0, path: [0, 1, 2] },
    { kind: 'blast', owner: 1, tile: 5, tiles: [5, 4, 6] },
    { kind: 'crate', seats: [1], tile: 4, item: 'reach' },
    { kind: 'knockout', seat: 1, tile: 6, cause: 'blast', by: [1] },
    { kind: 'crown', seat: 0, tile: 2, taken: true },
  ]);
});
