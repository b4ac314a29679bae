import Database from 'better-sqlite3';

/** What can go wrong with the database's file: how SQLite says it, and what we tell the host. */
const FAULTS = {
  damaged: {
    code: /^SQLITE_(CORRUPT|NOTADB)/,
    cause: 'is damaged',
    cure: 'Stop the bot, keep the damaged file, and restore a backup',
  },
  readOnly: {
    code: /^SQLITE_(READONLY|CANTOPEN|PERM)/,
    cause: 'is read-only',
    cure: 'Let the bot’s user write to it, to its -wal and -shm files and to their folder, and restart',
  },
  full: { code: /^SQLITE_FULL/, cause: 'is on a full disk', cure: 'Free some space' },
  failing: {
    code: /^SQLITE_IOERR/,
    cause: 'is on a disk that refuses reads or writes',
    cure: 'Check the disk’s free space, quota and health',
  },
  locked: {
    code: /^SQLITE_(BUSY|LOCKED)/,
    cause: 'is locked by another process',
    cure: 'Unless Shortfuse is migrating it, close whatever holds a transaction open on it',
  },
};

export type Fault = keyof typeof FAULTS;

export function faultOf(error: unknown): Fault | undefined {
  if (!(error instanceof Database.SqliteError)) return undefined;
  return (Object.keys(FAULTS) as Fault[]).find((fault) => FAULTS[fault].code.test(error.code));
}

const WAITED_OUT = 'SQLITE_BUSY_TIMEOUT';

/** For a lock that has been held too long to wait for. */
export function lastingLock(): Error {
  return new Database.SqliteError('database is locked', WAITED_OUT);
}

/** Whether a write met a lock that is worth waiting for. That is no fault yet. */
export function isPassingLock(error: unknown): boolean {
  return error instanceof Database.SqliteError && faultOf(error) === 'locked' && error.code !== WAITED_OUT;
}

/** Its cause and its cure. */
export function explain(fault: Fault, subject = 'The database'): string {
  return `${subject} ${FAULTS[fault].cause}. ${FAULTS[fault].cure}.`;
}

/** Whether a write failed for want of space, of permission or of the lock. Nothing of it was saved. */
export function isStoreUnavailable(error: unknown): boolean {
  const fault = faultOf(error);
  return !!fault && fault !== 'damaged';
}
