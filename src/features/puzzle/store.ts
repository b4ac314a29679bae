import { z } from 'zod';
import type { Row } from '../../db/sql.ts';
import type { Order } from '../../games/kit/game.ts';
import type { Store } from '../../match/store.ts';

export interface PuzzleAttempt {
  readonly userId: string;
  readonly date: string;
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
  get(userId: string, date: string): PuzzleAttempt {
    const row = sql.first<AttemptRow>(
      'SELECT * FROM puzzleAttempts WHERE (userId, date) = (:userId, :date)',
      { userId, date },
    );
    if (!row) return { userId, date, tries: 1, matchId: null, orders: [], solved: false, shared: false };
    const orders = sql.json('puzzleAttempts.orders', row.orders, ORDERS) ?? [];
    return { ...row, orders, solved: !!row.solved, shared: !!row.shared };
  },

  save(attempt: PuzzleAttempt): void {
    sql.run(
      'INSERT OR REPLACE INTO puzzleAttempts VALUES (:userId, :date, :tries, :orders, :solved, :shared, :matchId)',
      {
        ...attempt,
        orders: JSON.stringify(attempt.orders),
        solved: +attempt.solved,
        shared: +attempt.shared,
      },
    );
  },

  /** Oldest first. */
  solvedDates(userId: string): string[] {
    return sql.column('SELECT date FROM puzzleAttempts WHERE userId = :userId AND solved ORDER BY date', {
      userId,
    });
  },

  forget(userId: string): void {
    sql.run('DELETE FROM puzzleAttempts WHERE userId = :userId', { userId });
  },
});

export const solvedDates = (store: Store, userId: string) => attemptTable(store).solvedDates(userId);
