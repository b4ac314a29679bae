import { expect, test } from 'vitest';
import book from '../../../assets/puzzles.json' with { type: 'json' };
import { composePuzzles } from '../../../scripts/puzzles/compose.ts';
import { BOOK_OPENS, printPage } from '../../../src/features/puzzle/rules/book.ts';
import { dailyPuzzle, sourcesByLevel } from '../../../src/features/puzzle/rules/day.ts';
import { BOT, type Goal, PLAYER, Solver, stateOf } from '../../../src/features/puzzle/rules/solver.ts';
import { advance } from '../../../src/games/bomber/rules/engine.ts';
import { legalCodes } from '../../../src/games/bomber/rules/legal.ts';
import { print } from '../../../src/games/bomber/rules/notation.ts';
import { printOrder } from '../../../src/games/bomber/state/order-code.ts';
import type { Position } from '../../../src/games/bomber/state/position.ts';
import { DAY, dateOf } from '../../../src/lib/durations.ts';
import { board } from '../../games/bomber/boards.ts';
import { playPuzzle } from './playing.ts';

const dateOn = (day: number) => dateOf(Date.parse(BOOK_OPENS) + day * DAY);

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

const winningOf = ({ goal, position }) => new Solver(goal).winningCodes(position);
const days = (count, first = 0) =>
  Array.from({ length: count }, (_, day) => dailyPuzzle(dateOn(first + day)));

test('every puzzle of the book has one to three answers, and none was an answer in the six days before', () => {
  const answers = days(book.length).map(winningOf);
  for (const [day, codes] of answers.entries()) {
    expect(codes.length).toBeOneOf([1, 2, 3]);
    const recent = answers.slice(Math.max(0, day - 6), day).flat();
    expect(codes.filter((code) => recent.includes(code))).toEqual([]);
  }
});

test.each([
  ['the week before the book opens', -7],
  ['the first week of the book', 0],
])('in %s, the solver agrees with plain exhaustive search, and its line wins', (_, first) => {
  for (const puzzle of days(7, first)) {
    const { goal, turns, position } = puzzle;
    expect(winningOf(puzzle)).toEqual(
      legalCodes(position, PLAYER).filter((code) => isForced(goal, position, code)),
    );

    const orders = [];
    let now = playPuzzle(puzzle, orders);
    while (now.state === 'playing') {
      orders.push(printOrder(winningOf({ goal, position: now.position })[0]));
      now = playPuzzle(puzzle, orders);
    }
    expect([now.state, orders.length]).toEqual(['solved', turns]);
  }
});

test('the book comes round again mirrored, a new way each time, and no easier', () => {
  const laps = [0, 1, 2, 3].map((lap) => dailyPuzzle(dateOn(lap * book.length)));
  expect(new Set(laps.map(({ position }) => print(position))).size).toBe(4);
  expect(new Set(laps.map((puzzle) => winningOf(puzzle).length)).size).toBe(1);
});

test('a day has three puzzles from gentle to hard, each proved, and none comes twice', () => {
  const boards = new Set();
  for (let day = 0; day < 14; day++) {
    const date = dateOn(day);
    expect(sourcesByLevel(date).toSorted()).toEqual(['book', 'extra', 'finish']);
    const puzzles = sourcesByLevel(date).map((source) => dailyPuzzle(date, source));
    const [gentle, tricky, hard] = puzzles;
    const share = (puzzle) => winningOf(puzzle).length / legalCodes(puzzle.position, PLAYER).length;
    expect(gentle.turns).toBe(1);
    expect(hard.turns - tricky.turns || share(tricky) - share(hard)).toBeGreaterThanOrEqual(0);
    expect(share(hard)).toBeGreaterThan(0);
    expect(playPuzzle(gentle, [printOrder(winningOf(gentle)[0])]).state).toBe('solved');
    expect(playPuzzle(gentle, ['stay']).state).toBe('failed');
    for (const { position } of puzzles) boards.add(print(position));
  }
  expect(boards.size).toBe(42);
});

test('the book is what its script composes', () => {
  const composed = composePuzzles();
  expect([0, 1, 2].map(() => printPage(composed.next().value))).toEqual(book.slice(0, 3));
});

test('a date always gives the same puzzle', () => {
  expect(print(dailyPuzzle('2027-01-01').position)).toMatchInlineSnapshot(`
    "bomber rules=2 lastTurn=2
    .     .     .     .     x     .     .     .     .
    .     #     .     #     x     #     .     #     .
    .     x     .     .     .     .     .     x     .
    .     #     .     #     .     #     .     #     x
    .     x     .     .     .     .     .     x     .
    .     #     .     #     .     #     .     #     .
    .     .     .     .     .     .     .     Aa2/4 B
    A: hearts=1 reach=4
    B: hearts=1 sticks=0 reach=4"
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

test('a puzzle is played turn by turn', () => {
  expect(playPuzzle(BLOCKADE, [])).toEqual({ position: BLOCKADE.position, events: [], state: 'playing' });
  const solved = playPuzzle(BLOCKADE, ['left', 'right']);
  expect(solved.state).toBe('solved');
  expect(solved.events).toContainEqual(expect.objectContaining({ kind: 'knockout', seat: BOT }));
  expect(playPuzzle(BLOCKADE, ['right', 'stay']).state).toBe('failed');
});
