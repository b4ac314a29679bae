import { expect, test } from 'vitest';
import { advance } from '../../../../src/games/bomber/engine.ts';
import { legalCodes } from '../../../../src/games/bomber/legal.ts';
import { print } from '../../../../src/games/bomber/notation.ts';
import { printOrder } from '../../../../src/games/bomber/order-code.ts';
import type { Position } from '../../../../src/games/bomber/position.ts';
import { dailyPuzzle } from '../../../../src/games/bomber/puzzle/daily.ts';
import { playPuzzle, stubbornReply } from '../../../../src/games/bomber/puzzle/play.ts';
import { BOT, type Goal, PLAYER, Solver, stateOf } from '../../../../src/games/bomber/puzzle/solver.ts';
import { board } from '../boards.ts';

const dayOf2027 = (day: number) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);

/** The solver without its memory or short cuts, to check it by. */
function isForced(goal: Goal, position: Position, code: number): boolean {
  return legalCodes(position, BOT).every((reply) => {
    const next = advance(position, [code, reply]);
    const state = stateOf(goal, next);
    return state === 'playing'
      ? legalCodes(next, PLAYER).some((later) => isForced(goal, next, later))
      : state === 'solved';
  });
}

test('every puzzle of a year can be solved, and most of its first orders fail', { timeout: 180_000 }, () => {
  const seen = new Set<string>();
  for (let day = 0; day < 365; day++) {
    const { goal, turns, position } = dailyPuzzle(dayOf2027(day));
    const solver = new Solver(goal);
    const winning = solver.winningCodes(position);
    expect(winning.length).toBeLessThanOrEqual(legalCodes(position, PLAYER).length / 3);

    let now = position;
    while (stateOf(goal, now) === 'playing') {
      const code = legalCodes(now, PLAYER).find((each) => solver.wins(now, each)) ?? 0;
      now = advance(now, [code, stubbornReply(solver, now, code)]);
    }
    expect(stateOf(goal, now)).toBe('solved');
    expect(now.turn - 1).toBeOneOf([2, turns]);
    seen.add(print(position));
  }
  expect(seen.size).toBe(365);
});

test('the solver agrees with plain exhaustive search on a week of puzzles', () => {
  for (let day = 0; day < 7; day++) {
    const { goal, position } = dailyPuzzle(dayOf2027(day));
    const forced = legalCodes(position, PLAYER).filter((code) => isForced(goal, position, code));
    expect(new Solver(goal).winningCodes(position)).toEqual(forced);
  }
});

test('a date always gives the same puzzle', () => {
  expect(print(dailyPuzzle('2027-01-01').position)).toMatchInlineSnapshot(`
    "bomber lastTurn=2
    .     .     .     x     .     x     .     .     .
    .     #     .     #     x     #     .     #     .
    .     .     .     .     x     .     .     .     .
    x     #     .     #     x     #     .     #     x
    .     .     .     .     x     .     .     .     .
    B     #     .     #     x     #     .     #     .
    Aa2/3 .     .     x     .     x     .     .     .
    A: reach=3"
  `);
  expect(() => dailyPuzzle('tomorrow')).toThrow('Not a date');
});

const BLOCKADE = {
  goal: 'trap' as const,
  position: board(`bomber lastTurn=2
    .    #  .  #
    b2/3 #  .  #
    B    #  .  #
    .    A  .  .`),
};

test('the bot punishes every order that does not win', () => {
  const winning = new Solver('trap').winningCodes(BLOCKADE.position);
  for (const code of legalCodes(BLOCKADE.position, PLAYER)) {
    const first = printOrder(code);
    const { position } = playPuzzle(BLOCKADE, [first]);
    const ends = legalCodes(position, PLAYER).map(
      (next) => playPuzzle(BLOCKADE, [first, printOrder(next)]).state,
    );
    expect(ends.includes('solved')).toBe(winning.includes(code));
  }
  expect(winning.length).toBeGreaterThan(0);
});

test('a puzzle is played turn by turn, and orders after its end change nothing', () => {
  expect(playPuzzle(BLOCKADE, [])).toEqual({ position: BLOCKADE.position, events: [], state: 'playing' });
  const solved = playPuzzle(BLOCKADE, ['left', 'right']);
  expect(solved.state).toBe('solved');
  expect(solved.events).toContainEqual(expect.objectContaining({ kind: 'knockout', seat: BOT }));
  expect(playPuzzle(BLOCKADE, ['left', 'right', 'stay'])).toEqual(solved);
  expect(playPuzzle(BLOCKADE, ['right', 'stay']).state).toBe('failed');
});
