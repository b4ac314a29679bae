import type Database from 'better-sqlite3';
import { faultOf } from './faults.ts';

interface Job {
  readonly isSynced: boolean;
  /** Does the work, and gives back how to tell its caller once the commit is on disk. */
  run(): () => void;
  reject(error: unknown): void;
}

/**
 * The ways to write. Each saves all of its work or, when it throws, none. Inside another it is part of that one, so
 * whoever catches its error must be outside them all.
 */
export function commitsTo(database: Database.Database) {
  const atomically = database.transaction((work: () => unknown) => work());
  const waiting: Job[] = [];

  /** The work is on disk when this returns. */
  function transaction<T>(work: () => T): T {
    return database.inTransaction ? work() : (atomically.immediate(work) as T);
  }

  /**
   * Does not wait for the disk, so it is for work that start-up would do again: a bot's order, or the note that a
   * board was shown. It outlives the process at once, and a power cut from the next `transaction` on.
   */
  function unsyncedTransaction<T>(work: () => T): T {
    if (database.inTransaction) return work();
    database.exec('PRAGMA synchronous = NORMAL');
    try {
      return transaction(work);
    } finally {
      database.exec('PRAGMA synchronous = FULL');
    }
  }

  /** Work that arrives together shares one commit. It is run again if other work in that commit fails. */
  function share<T>(work: () => T, isSynced: boolean): Promise<T> {
    return new Promise((resolve, reject) => {
      if (waiting.length === 0) setImmediate(() => commit(waiting.splice(0)));
      const run = () => {
        const result = work();
        return () => resolve(result);
      };
      waiting.push({ isSynced, run, reject });
    });
  }

  function commit(jobs: readonly Job[]): void {
    const write = jobs.some(({ isSynced }) => isSynced) ? transaction : unsyncedTransaction;
    try {
      for (const tell of write(() => jobs.map(({ run }) => run()))) tell();
    } catch (error) {
      // A job's failure is its own, but one of the database is everyone's.
      for (const job of jobs) jobs.length > 1 && !faultOf(error) ? commit([job]) : job.reject(error);
    }
  }

  return {
    transaction,
    unsyncedTransaction,
    sharedTransaction: <T>(work: () => T) => share(work, true),
    sharedUnsyncedTransaction: <T>(work: () => T) => share(work, false),
  };
}
