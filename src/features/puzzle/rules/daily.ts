import { DAY } from '../../../lib/durations.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import { BOOK_OPENS, bookProblem } from './book.ts';
import type { Problem } from './solver.ts';

export interface Puzzle extends Problem {
  readonly turns: number;
  readonly task: Phrase;
}

/** The puzzle of a day such as `2027-01-31`. */
export function dailyPuzzle(date: string): Puzzle {
  const day = (Date.parse(date) - Date.parse(BOOK_OPENS)) / DAY;
  if (!Number.isInteger(day)) throw new Error(`Not a date: ${date}`);
  const { goal, position } = bookProblem(day);
  const turns = position.lastTurn;
  return {
    goal,
    position,
    turns,
    task: phrase(`puzzle.task2.${goal}`, { turns }),
  };
}
