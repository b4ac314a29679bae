import book from '../../../../assets/puzzles.json' with { type: 'json' };
import { parse, print } from '../../../games/bomber/rules/notation.ts';
import { at } from '../../../lib/at.ts';
import { DAY } from '../../../lib/durations.ts';
import type { Problem } from './solver.ts';

/*
 * The puzzles of Bomber's second rules, written by scripts/compose-puzzles.js. A good one can take seconds to find,
 * which is too long for a tap to wait. Stored attempts are replayed on them, so a released page never changes.
 */

/** The Monday of the first page. */
export const BOOK_OPENS = '2026-12-28';

export const PAGES = book.length;

/** The goal, then the position in its notation, with bars between the lines. */
export function printPage({ goal, position }: Problem): string {
  return [goal, ...print(position).split('\n')].join(' | ').replace(/ +/g, ' ');
}

/** The puzzle so many days after the book opens. Each time the book starts again, it is mirrored another way. */
export function bookProblem(day: number): Problem {
  const lap = Math.floor(day / book.length);
  const [goal, heading, ...lines] = at(book, day - lap * book.length).split(' | ');
  const details = lines.filter((line) => line.includes(':'));
  const rows = lines
    .filter((line) => !details.includes(line))
    .map((row) => (lap & 1 ? row.split(' ').reverse().join(' ') : row));
  const text = [heading, ...(lap & 2 ? rows.reverse() : rows), ...details].join('\n');
  return { goal: goal === 'trap' ? 'trap' : 'escape', position: parse(text) };
}

/** How many days after the book opens a date is. */
export function dayOf(date: string): number {
  const day = (Date.parse(date) - Date.parse(BOOK_OPENS)) / DAY;
  if (!Number.isInteger(day)) throw new Error(`Not a date: ${date}`);
  return day;
}
