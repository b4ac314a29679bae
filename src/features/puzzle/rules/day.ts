import { LRUCache } from 'lru-cache';
import { advance } from '../../../games/bomber/rules/engine.ts';
import { legalCodes } from '../../../games/bomber/rules/legal.ts';
import { parse, print } from '../../../games/bomber/rules/notation.ts';
import type { Position } from '../../../games/bomber/state/position.ts';
import { best } from '../../../games/kit/choose.ts';
import { at } from '../../../lib/at.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import { bookProblem, dayOf, PAGES } from './book.ts';
import { BOT, PLAYER, type Problem, Solver, stateOf } from './solver.ts';

/** Where each of a day's puzzles comes from: the end of another page, its own page, and another page whole. */
export const SOURCES = ['finish', 'book', 'extra'] as const;
export type Source = (typeof SOURCES)[number];

export interface Puzzle extends Problem {
  readonly turns: number;
  readonly task: Phrase;
}

/**
 * In days. A third of the book apart, so that a page is seen only once in four months, and some laps on, so that it
 * is mirrored another way. Stored tries depend on these.
 */
const AHEAD = { book: 0, finish: 2 * PAGES + 121, extra: 2 * PAGES + 242 };

const puzzles = new LRUCache<string, Puzzle>({ max: 30 });
const rankings = new LRUCache<string, readonly Source[]>({ max: 10 });

/** One of the puzzles of a day such as `2027-01-31`. */
export function dailyPuzzle(date: string, source: Source = 'book'): Puzzle {
  const key = `${date} ${source}`;
  const known = puzzles.get(key);
  if (known) return known;
  const page = bookProblem(dayOf(date) + AHEAD[source]);
  const { goal, position } = source === 'finish' ? finishOf(page) : page;
  const turns = position.lastTurn;
  const puzzle = { goal, position, turns, task: phrase(`puzzle.task2.${goal}`, { turns }) };
  puzzles.set(key, puzzle);
  return puzzle;
}

/** A day's puzzles from gentle to hard: by their turns, then by how few first orders win. A level is an index here. */
export function sourcesByLevel(date: string): readonly Source[] {
  const ranking =
    rankings.get(date) ??
    SOURCES.toSorted((...pair) => {
      const [a, b] = [dailyPuzzle(date, pair[0]), dailyPuzzle(date, pair[1])];
      return a.turns - b.turns || winningShare(b) - winningShare(a);
    });
  rankings.set(date, ranking);
  return ranking;
}

export const levelOf = (date: string, source: Source) => sourcesByLevel(date).indexOf(source);

function winningShare({ goal, position }: Problem): number {
  return new Solver(goal).winningCodes(position).length / legalCodes(position, PLAYER).length;
}

/** The last turn of a page's solution, against the replies that leave the fewest answers. */
function finishOf({ goal, position: start }: Problem): Problem {
  const solver = new Solver(goal);
  let position = start;
  while (position.turn < position.lastTurn) {
    const now = position;
    const code = at(solver.winningCodes(now), 0);
    const open = legalCodes(now, BOT)
      .map((reply) => advance(now, [code, reply]))
      .filter((next) => stateOf(goal, next) === 'playing');
    // The order wins already.
    if (open.length === 0) break;
    position = best(open, (next) => -solver.winningCodes(next).length);
  }
  return { goal, position: asFirstTurn(position) };
}

function asFirstTurn(position: Position): Position {
  const bombs = position.bombs.map((bomb) => ({ ...bomb, due: bomb.due - position.turn + 1 }));
  // Through the notation, as a match will store it.
  return parse(print({ ...position, bombs, turn: 1, lastTurn: 1 }));
}
