import { LRUCache } from 'lru-cache';
import { dailyPuzzle, type Puzzle } from '../../games/bomber/puzzle/daily.ts';
import { type PuzzleProgress, playPuzzle } from '../../games/bomber/puzzle/play.ts';
import { PLAYER } from '../../games/bomber/puzzle/solver.ts';
import type { Order } from '../../games/game.ts';
import { findGame } from '../../games/list.ts';
import { DAY, dateOf } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import type { PuzzleAttempt } from './store.ts';

/** Today's and yesterday's. */
const puzzles = new LRUCache<string, Puzzle>({ max: 2, memoMethod: dailyPuzzle });
/** Where each line of play leads. The bot's reply takes a search, and many people try the same lines. */
const lines = new LRUCache<string, PuzzleProgress>({ max: 1000 });

/** Where a person stands in a day's puzzle. */
export interface Puzzling extends PuzzleProgress {
  readonly puzzle: Puzzle;
  readonly attempt: PuzzleAttempt;
}

function puzzlingOf(attempt: PuzzleAttempt): Puzzling {
  return { puzzle: puzzles.memo(attempt.date), attempt, ...progressOf(attempt.date, attempt.orders) };
}

function progressOf(date: string, orders: readonly Order[]): PuzzleProgress {
  const puzzle = puzzles.memo(date);
  if (orders.length === 0) return playPuzzle(puzzle, []);
  const key = [date, ...orders].join();
  const progress =
    lines.get(key) ??
    playPuzzle({ ...puzzle, position: progressOf(date, orders.slice(0, -1)).position }, orders.slice(-1));
  lines.set(key, progress);
  return progress;
}

/** Counts up through all of a person's tries at a puzzle, so that a tap on an old board can be told. */
export function stepOf({ tries, orders }: PuzzleAttempt): number {
  return tries * 10 + orders.length;
}

export function todaysPuzzle(store: Store, userId: string): Puzzling {
  return puzzlingOf(store.puzzleAttempts.get(userId, dateOf(Date.now())));
}

/** The puzzle as a button showed it. Yesterday's may be finished, so that midnight cuts nobody off. */
export function puzzleAt(store: Store, userId: string, date: string, step: number): Puzzling | Refusal {
  if (![Date.now(), Date.now() - DAY].map(dateOf).includes(date)) return refuse('puzzle.past');
  const attempt = store.puzzleAttempts.get(userId, date);
  return stepOf(attempt) === step ? puzzlingOf(attempt) : refuse('puzzle.oldTap');
}

export function givePuzzleOrder(
  store: Store,
  { attempt, position, state }: Puzzling,
  input: string,
): Puzzling | Refusal {
  if (state !== 'playing') return refuse('puzzle.oldTap');
  const read = findGame('bomber', position.rules.version).readOrder(position, PLAYER, input);
  if (isRefusal(read)) return read;
  const after = puzzlingOf({ ...attempt, orders: [...attempt.orders, read.order] });
  store.puzzleAttempts.save({ ...after.attempt, solved: after.state === 'solved' });
  return after;
}

export function retryPuzzle(store: Store, puzzling: Puzzling): Puzzling {
  const { attempt } = puzzling;
  if (attempt.solved || attempt.orders.length === 0) return puzzling;
  const fresh = { ...attempt, tries: attempt.tries + 1, orders: [] };
  store.puzzleAttempts.save(fresh);
  return puzzlingOf(fresh);
}

/** Has a solved puzzle posted, once. It is marked first, so that a second tap during the post is refused too. */
export async function sharePuzzle(
  store: Store,
  { attempt, state }: Puzzling,
  post: () => Promise<unknown>,
): Promise<Refusal | undefined> {
  if (state !== 'solved') return refuse('puzzle.oldTap');
  if (attempt.shared) return refuse('puzzle.sharedAlready');
  store.puzzleAttempts.save({ ...attempt, shared: true });
  try {
    await post();
  } catch (error) {
    store.puzzleAttempts.save(attempt);
    throw error;
  }
}
