import { z } from 'zod';
import { tableOf } from '../../db/table.ts';
import type { Order } from '../../games/kit/game.ts';
import type { Store } from '../../match/store.ts';
import type { Source } from './rules/day.ts';

export interface PuzzleAttempt {
  readonly userId: string;
  readonly date: string;
  readonly source: Source;
  /** Counting the present one. */
  readonly tries: number;
  /** Of the present try. It is deleted a day after its end. */
  readonly matchId: number | null;
  /** What the present try had played before it had a match. */
  readonly orders: readonly Order[];
  readonly solved: boolean;
  /** Whether the result has been posted for all to see. */
  readonly shared: boolean;
}

const ORDERS = z.array(z.string());

export function attemptTable({ sql }: Store) {
  const rows = tableOf<Omit<PuzzleAttempt, 'orders'> & { orders: string }>(sql, 'puzzleAttempts');
  return {
    /** A fresh first try, if the person has made none. */
    get(userId: string, date: string, source: Source = 'book'): PuzzleAttempt {
      const row = rows.find({ userId, date, source });
      if (!row)
        return { userId, date, source, tries: 1, matchId: null, orders: [], solved: false, shared: false };
      const orders = sql.json('puzzleAttempts.orders', row.orders, ORDERS) ?? [];
      return { ...row, orders, solved: !!row.solved, shared: !!row.shared };
    },

    save: (attempt: PuzzleAttempt) => rows.save({ ...attempt, orders: JSON.stringify(attempt.orders) }),

    /** Those of a day's puzzles that a person has opened: the unsolved first, and of those the last begun. */
    opened: (userId: string, date: string) =>
      rows.all({ userId, date }, 'solved, matchId DESC').map(({ source }) => source),

    /** Oldest first, once for each puzzle. */
    solvedDates: (userId: string) => rows.all({ userId, solved: true }, 'date').map(({ date }) => date),

    forget: (userId: string) => rows.remove({ userId }),
  };
}

/** The days with any puzzle solved, oldest first. */
export const solvedDates = (store: Store, userId: string) => [
  ...new Set(attemptTable(store).solvedDates(userId)),
];
