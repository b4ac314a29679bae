import type Database from 'better-sqlite3';

/** Does a piece of work, and gives back how to tell its caller once the commit is on disk. */
type Job = { isLight: boolean; run(): () => void; reject(error: unknown): void };

/** The ways to write. Each saves all of its work or, when it throws, none of it. */
export function commitsTo(database: Database.Database) {
  const atomically = database.transaction((work: () => unknown) => work());
  const waiting: Job[] = [];

  /** The work is on disk when this returns. */
  function transaction<T>(work: () => T): T {
    return atomically.immediate(work) as T;
  }

  /**
   * Does not wait for the disk, so it is for work that start-up would do again: a bot's order, or the note that a
   * board was shown. It outlives the process at once, and a power cut from the next `transaction` on.
   */
  function unsyncedTransaction<T>(work: () => T): T {
    if (database.inTransaction) return transaction(work);
    database.exec('PRAGMA synchronous = NORMAL');
    try {
      return transaction(work);
    } finally {
      database.exec('PRAGMA synchronous = FULL');
    }
  }

  /** The work is on disk when this resolves. Taps that arrive together share one wait for the disk, or the lock. */
  const sharedTransaction = <T>(work: () => T) => share(work, false);

  /** A light transaction that goes into the same commit as whatever else is waiting. */
  const sharedUnsyncedTransaction = <T>(work: () => T) => share(work, true);

  function share<T>(work: () => T, isLight: boolean): Promise<T> {
    return new Promise((resolve, reject) => {
      if (waiting.length === 0) setImmediate(commitWaiting);
      const run = () => {
        const result = transaction(work);
        return () => resolve(result);
      };
      waiting.push({ isLight, run, reject });
    });
  }

  function commitWaiting(): void {
    const jobs = waiting.splice(0);
    const commit = jobs.every(({ isLight }) => isLight) ? unsyncedTransaction : transaction;
    try {
      for (const tell of commit(() => jobs.map(runApart))) tell();
    } catch (error) {
      for (const { reject } of jobs) reject(error);
    }
  }

  /** A job's failure is its own, unless it made SQLite give up the whole transaction, as a full disk may. */
  function runApart({ run, reject }: Job): () => void {
    try {
      return run();
    } catch (error) {
      if (!database.inTransaction) throw error;
      return () => reject(error);
    }
  }

  return { transaction, unsyncedTransaction, sharedTransaction, sharedUnsyncedTransaction };
}
