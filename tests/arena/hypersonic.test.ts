import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { printBoard, readReply } from '../../src/arena/programs/hypersonic.ts';
import { board } from '../games/bomber/boards.ts';
import { program, results, scratchFolder } from './run.ts';

test('prints the rows, then players, bombs and loose items', () => {
  const text = printBoard(board('classic / A x x> x+ / b3/4 # > + / . . . B / A: reach=3'));
  expect(text.split('\n')).toEqual([
    ...['.012', '.X..', '....', '5'],
    ...['0 0 0 0 1 4', '0 1 3 2 0 3', '1 1 0 1 3 5', '2 0 2 1 1 0', '2 0 3 1 2 0', ''],
  ]);
});

test.each([
  ['MOVE 0 0', 'stay'],
  ['MOVE 2 0', 'down'],
  ['BOMB 0 1 take that', 'bomb down'],
  ['  move 0 2\r', 'down'],
  ['MOVE 1 0', 'stay'],
  ['MOVE 3 2', 'down'],
  ['BOMB 99 -1', 'bomb down'],
  ['MOVE -1 -1', 'stay'],
])('reads %j as %s', (reply, order) => {
  expect(readReply(board('classic / A x . B / . # . # / . . . x'), 0, reply)).toBe(order);
});

test.each([
  ['0 0', 'left'],
  ['4 0', 'right'],
  ['0 4', 'left'],
  ['4 4', 'right'],
  ['3 1', 'right'],
])('of equally short paths to %s, takes the referee’s: %s', (target, order) => {
  const drawn = 'classic / B . . . . / . # . # . / . . A . . / . # . # . / . . . . .';
  expect(readReply(board(drawn), 0, `MOVE ${target}`)).toBe(order);
});

test('goes round an obstacle by the top rather than the bottom', () => {
  expect(readReply(board('classic / . . . / A # . / . . B'), 0, 'MOVE 2 1')).toBe('up');
});

test('goes round an obstacle by the left rather than the right', () => {
  expect(readReply(board('classic / . A . / . # . / B . .'), 0, 'MOVE 1 2')).toBe('left');
});

test('of tiles equally near to a goal that cannot be reached, makes for the one found first', () => {
  const drawn = 'classic / . A . / . # . / . x . / # B #';
  expect(readReply(board(drawn), 0, 'MOVE 1 2')).toBe('left');
  expect(readReply(board('classic / . . A / . # . / . x . / # B #'), 0, 'MOVE 1 2')).toBe('down');
});

test('skips a bomb that is not in hand', () => {
  expect(readReply(board('classic / A . # a3 B'), 0, 'BOMB 1 0')).toBe('right');
});

describe('an outside program', () => {
  /** Plays one match as seat 1, against a script that never bombs. */
  const play = (source: string, folder?: string) =>
    results('--game classic --matches 1', program(source, folder), 'script:never-bomb');

  test('sees its bomb count from 8 to 1, and is sent the board before the blast', async () => {
    const folder = scratchFolder();
    const { forfeits, progress } = await play(
      `let replies = 0;
      process.stdin.on('data', (text) => {
        require('node:fs').appendFileSync(__dirname + '/input', text);
        console.log(replies++ ? 'MOVE 0 0' : 'BOMB 0 0');
      });`,
      folder,
    );
    const input = readFileSync(join(folder, 'input'), 'utf8');
    expect(input).toMatch(/^13 11 0\n([.X012]{13}\n){11}2\n0 0 0 0 1 3\n0 1 12 10 1 3\n/);
    // It stood on its bomb, so the match was over before the board with a fuse of 1 could be sent.
    expect([...input.matchAll(/^1 0 0 0 (\d) 3$/gm)].map(([, fuse]) => Number(fuse))).toEqual([
      8, 7, 6, 5, 4, 3, 2,
    ]);
    expect({ forfeits, progress }).toEqual({
      forfeits: 0,
      progress: ['Match 1 of 1: won by script:never-bomb (knockout) in 8 turns'],
    });
  });

  test('is shown a bomb that has just blown with a fuse of 1, and not yet back in hand', async () => {
    const folder = scratchFolder();
    await play(
      `const replies = ['MOVE 1 0', 'BOMB 0 0', ...Array(9).fill('MOVE 0 1')];
      process.stdin.on('data', (text) => {
        require('node:fs').appendFileSync(__dirname + '/input', text);
        console.log(replies.shift());
      });`,
      folder,
    );
    const input = readFileSync(join(folder, 'input'), 'utf8');
    expect(input).toMatch(/^0 0 0 1 0 3\n.*\n1 0 1 0 1 3\n([.X012]{13}\n){11}\d\n0 0 0 1 1 3\n/m);
  });

  test('forfeits with the line that could not be read', async () => {
    const { progress } = await play('console.log("hello\\x1b[2J")');
    expect(progress[0]).toMatch(/turn 1: it printed "hello\\u001b\[2J" where MOVE/);
  });
});
