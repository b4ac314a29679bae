import type Database from 'better-sqlite3';
import { LONGEST_LOCK, withBusyTimeout } from './database.ts';
import { faultOf, isPassingLock, lastingLock } from './faults.ts';

/** Milliseconds for which a write may block the whole process: enough for another shard's commit. */
const LONGEST_BLOCK = 100;

/** The lock is tried again after as long as it has been held, up to this many milliseconds. */
const SLOWEST_RETRY = 20;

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
  /** Since when another process has had the write lock. Meanwhile no write blocks: it waits its turn, or throws. */
  let lockedAt: number | undefined;

  /** Runs a statement or a transaction. If that meets the lock, it has done nothing, and may block for a second try. */
  function patiently<T>(attempt: () => T): T {
    try {
      return attempt();
    } catch (error) {
      if (!isPassingLock(error) || database.inTransaction || lockedAt !== undefined) throw error;
    }
    try {
      return withBusyTimeout(database, LONGEST_BLOCK, attempt);
    } catch (error) {
      // So that the next write does not block as this one did.
      if (isPassingLock(error)) whenWritable().catch(() => {});
      throw error;
    }
  }

  /** The work is on disk when this returns. */
  function transaction<T>(work: () => T): T {
    return database.inTransaction ? work() : patiently(() => atomically.immediate(work) as T);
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

  /**
   * Work that arrives together shares one commit, and waits for the lock in order. It is run again if
   * other work in that commit fails.
   */
  function share<T>(work: () => T, isSynced: boolean): Promise<T> {
    return new Promise((resolve, reject) => {
      if (waiting.length === 0 && lockedAt === undefined) setImmediate(commitWaiting);
      const run = () => {
        const result = work();
        return () => resolve(result);
      };
      waiting.push({ isSynced, run, reject });
    });
  }

  function commitWaiting(): void {
    const lockedOut = commit(waiting.splice(0));
    if (!lockedOut) {
      lockedAt = undefined;
      // A job may have added another.
      if (waiting.length > 0) setImmediate(commitWaiting);
      return;
    }
    const heldFor = performance.now() - (lockedAt ?? performance.now());
    if (heldFor < LONGEST_LOCK) waiting.unshift(...lockedOut);
    else for (const job of lockedOut) job.reject(lastingLock());
    setTimeout(commitWaiting, Math.min(heldFor, SLOWEST_RETRY));
  }

  /** If the lock is taken, it gives back the jobs that are left. */
  function commit(jobs: readonly Job[]): readonly Job[] | undefined {
    const write = jobs.some(({ isSynced }) => isSynced) ? transaction : unsyncedTransaction;
    try {
      // Until the commit shows otherwise, so that it does not block.
      lockedAt ??= performance.now();
      for (const tell of write(() => jobs.map(({ run }) => run()))) tell();
    } catch (error) {
      if (isPassingLock(error)) return jobs;
      // A job's failure is its own, but one of the database is everyone's.
      for (const [index, job] of jobs.entries()) {
        if (jobs.length === 1 || faultOf(error)) job.reject(error);
        else if (commit([job])) return jobs.slice(index);
      }
    }
    return undefined;
  }

  /** Settles once the lock has been free, after the work that was waiting for it. */
  function whenWritable(): Promise<void> {
    return share(() => {}, false);
  }

  /** For work that is safe to start again. Each time that it meets the lock, it is, once `wait` has settled. */
  async function retryWhileLocked<T>(
    work: () => T,
    wait = (_error: unknown) => whenWritable(),
  ): Promise<Awaited<T>> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!isPassingLock(error)) throw error;
        await wait(error);
      }
    }
  }

  return {
    patiently,
    transaction,
    unsyncedTransaction,
    whenWritable,
    retryWhileLocked,
    isLocked: () => lockedAt !== undefined,
    sharedTransaction: <T>(work: () => T) => share(work, true),
    sharedUnsyncedTransaction: <T>(work: () => T) => share(work, false),
  };
}
