import { Boards } from './boards.ts';
import { openDatabase } from './database.ts';
import { History } from './history.ts';
import { Matches } from './matches.ts';
import { Orders } from './orders.ts';
import { Pulses } from './pulses.ts';
import { PuzzleAttempts } from './puzzle-attempts.ts';
import { Ratings } from './ratings.ts';
import { Servers } from './servers.ts';
import { Sql } from './sql.ts';

export type Store = ReturnType<typeof openStore>;

export function openStore(path: string) {
  const database = openDatabase(path);
  const sql = new Sql(database);
  const inTransaction = database.transaction((work: () => unknown) => work());
  const transaction = <T>(work: () => T) => inTransaction.immediate(work) as T;

  function lightTransaction<T>(work: () => T): T {
    if (database.inTransaction) return transaction(work);
    database.exec('PRAGMA synchronous = NORMAL');
    try {
      return transaction(work);
    } finally {
      database.exec('PRAGMA synchronous = FULL');
    }
  }

  return {
    servers: new Servers(sql),
    matches: new Matches(sql),
    orders: new Orders(sql),
    boards: new Boards(sql),
    pulses: new Pulses(sql),
    ratings: new Ratings(sql),
    history: new History(sql),
    puzzleAttempts: new PuzzleAttempts(sql),
    /** All of the work is on disk when this returns, or none of it when it throws. */
    transaction,
    /**
     * A transaction that does not wait for the disk, for work that start-up would do again: a bot's order, or the
     * note that a board was shown. It outlives the process at once, and a power cut from the next `transaction` on.
     */
    lightTransaction,
    close: () => void database.close(),
  };
}
