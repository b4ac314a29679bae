import { z } from 'zod';
import type { Row } from '../../db/sql.ts';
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

type AttemptRow = Row<Omit<PuzzleAttempt, 'orders'>> & { orders: string };

const ORDERS = z.array(z.string());

export const attemptTable = ({ sql }: Store) => ({
  /** A fresh first try, if the person has made none. */
  get(userId: string, date: string, source: Source = 'book'): PuzzleAttempt {
    const row = sql.first<AttemptRow>(
      'SELECT * FROM puzzleAttempts WHERE (userId, date, source) = (:userId, :date, :source)',
      { userId, date, source },
    );
    if (!row)
      return { userId, date, source, tries: 1, matchId: null, orders: [], solved: false, shared: false };
    const orders = sql.json('puzzleAttempts.orders', row.orders, ORDERS) ?? [];
    return { ...row, orders, solved: !!row.solved, shared: !!row.shared };
  },

  save(attempt: PuzzleAttempt): void {
    sql.run(
      'INSERT OR REPLACE INTO puzzleAttempts VALUES (:userId, :date, :tries, :orders, :solved, :shared, :matchId, :source)',
      {
        ...attempt,
        orders: JSON.stringify(attempt.orders),
        solved: +attempt.solved,
        shared: +attempt.shared,
      },
    );
  },

  /** Those of a day's puzzles that a person has opened: the unsolved first, and of those the last begun. */
  opened(userId: string, date: string): Source[] {
    return sql.column(
      'SELECT source FROM puzzleAttempts WHERE (userId, date) = (:userId, :date) ORDER BY solved, matchId DESC',
      { userId, date },
    );
  },

  /** Oldest first, once for each puzzle. */
  solvedDates(userId: string): string[] {
    return sql.column('SELECT date FROM puzzleAttempts WHERE userId = :userId AND solved ORDER BY date', {
      userId,
    });
  },

  forget(userId: string): void {
    sql.run('DELETE FROM puzzleAttempts WHERE userId = :userId', { userId });
  },
});

/** The days with any puzzle solved, oldest first. */
export const solvedDates = (store: Store, userId: string) => [
  ...new Set(attemptTable(store).solvedDates(userId)),
];
