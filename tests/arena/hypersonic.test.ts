import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { printBoard, readReply } from '../../src/arena/hypersonic.ts';
import { startProgram } from '../../src/arena/program.ts';
import { board } from '../games/bomber/boards.ts';
import { results, scratchFolder } from './run.ts';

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
  ['BOMB 99 -1', 'bomb stay'],
])('reads %j as %s', (reply, order) => {
  expect(readReply(board('classic / A x . B / . # . # / . . . x'), 0, reply)).toBe(order);
});

test('skips a bomb that is not in hand', () => {
  expect(readReply(board('classic / A . # a3 B'), 0, 'BOMB 1 0')).toBe('right');
});

describe('an outside program', () => {
  /** Plays one match as seat 1, against a script that never bombs. */
  async function play(source: string, folder = scratchFolder()) {
    const file = join(folder, 'bot.cjs');
    writeFileSync(file, source);
    return results('--game classic --matches 1', `exec:"${process.execPath}" "${file}"`, 'script:never-bomb');
  }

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

  test.each([
    [
      'exits',
      'console.error("out of cheese"); process.exit(3)',
      /turn 1: it exited \(3\), saying "out of cheese"/,
    ],
    ['prints rubbish', 'console.log("hello\\x1b[2J")', /turn 1: it printed "hello\\u001b\[2J" where MOVE/],
    ['floods', 'setInterval(() => process.stdout.write("x".repeat(9999)))', /a line of over 4096/],
    ['hangs', 'console.log("MOVE 0 0"); setInterval(() => {})', /turn 2: it gave no answer in 1000 ms/],
  ])('forfeits if it %s, and nobody wins', async (_, source, message) => {
    const counted = await play(source);
    expect(counted.progress[0]).toMatch(message);
    expect(counted).toMatchObject({ forfeits: 1, draws: 0, bots: [{ wins: 0, forfeits: 1 }, { wins: 0 }] });
  });

  test('forfeits if there is no such program', async () => {
    const { progress } = await results('--game classic --matches 1 easy exec:./no-such-bot');
    expect(progress[0]).toMatch(/forfeits turn 1: it exited \(127\).*no-such-bot/);
  });

  test('leaves no child behind', async () => {
    const beats = join(scratchFolder(), 'beats');
    const program = startProgram(
      `(while :; do echo >> "${beats}"; sleep 0.02; done) & sleep 0.1; echo ready; wait`,
    );
    await program.ask('', 5000);
    await vi.waitFor(() => readFileSync(beats));
    program.stop();
    const countAfterPause = () =>
      new Promise((done) => setTimeout(() => done(readFileSync(beats).length), 200));
    expect(await countAfterPause()).toBe(await countAfterPause());
  });
});
