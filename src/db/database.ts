import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { SECOND } from '../lib/durations.ts';
import { packagePath } from '../lib/package-path.ts';
import { StartError } from '../lib/start-error.ts';
import { explain, faultOf } from './faults.ts';

/** "FUSE": marks a file as ours, so that a mistyped path never adds tables to someone else's database. */
const APPLICATION_ID = 0x46555345;

/** A lock that is held longer is a fault. Litestream asks for 5 s. */
export const LONGEST_LOCK = 30 * SECOND;

/** A quarter of the library's default. The system caches the file too. */
const PAGE_CACHE_KB = 4000;

/** How many pages of each table and index the start-up check reads. */
const PAGES_SAMPLED = 8;

/** Opens or creates the database, and brings it up to this release's format. */
export function openDatabase(path: string, onMigrating = () => {}): Database.Database {
  return explainingFailure(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const database = new Database(path, { timeout: LONGEST_LOCK });
    try {
      migrate(database, onMigrating);
    } catch (error) {
      database.close();
      throw error;
    }
    for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON'])
      database.pragma(pragma);
    // SQLite's own wait blocks the whole process, so commits.ts decides when it is worth it.
    database.pragma('busy_timeout = 0');
    database.pragma(`cache_size = -${PAGE_CACHE_KB}`);
    return database;
  });
}

function migrate(database: Database.Database, onMigrating: () => void): void {
  const migrations = readdirSync(packagePath('migrations'))
    .filter((file) => file.endsWith('.sql'))
    .sort();
  const numberIn = (pragma: string) => Number(database.pragma(pragma, { simple: true }));

  // Rebuilding a table would otherwise delete every row that refers to it. Inside a transaction this does nothing.
  database.pragma('foreign_keys = OFF');
  // One transaction, since other shards' processes may be starting too.
  database
    .transaction(() => {
      if (numberIn('schema_version') > 0 && !isOurs(database)) {
        throw new Error('it belongs to another program. Name another file');
      }
      const applied = numberIn('user_version');
      if (applied > migrations.length) throw new Error('a newer release wrote it. Upgrade Shortfuse');
      if (applied < migrations.length) onMigrating();
      for (const [index, file] of migrations.entries()) {
        if (index < applied) continue;
        database.exec(readFileSync(packagePath('migrations', file), 'utf8'));
        database.pragma(`application_id = ${APPLICATION_ID}`);
        database.pragma(`user_version = ${index + 1}`);
      }
      if (applied < migrations.length && database.prepare('PRAGMA foreign_key_check').get()) {
        throw new Error('some of its rows refer to others that are missing. Restore a backup');
      }
    })
    .immediate();
  database.pragma('foreign_keys = ON');
}

/** Does some work with another limit on the wait for a lock. */
export function withBusyTimeout<T>(database: Database.Database, milliseconds: number, work: () => T): T {
  const before = database.pragma('busy_timeout', { simple: true });
  database.pragma(`busy_timeout = ${milliseconds}`);
  try {
    return work();
  } finally {
    database.pragma(`busy_timeout = ${before}`);
  }
}

/**
 * Stops a start on a file that cannot be written, or is damaged where play would meet it at once. It reads the open
 * matches and the top of each table and index, so it takes no longer as the history grows.
 */
export function checkDatabase(database: Database.Database): void {
  explainingFailure(database.name, () => {
    const pages = database
      .prepare(`SELECT pagetype FROM dbstat WHERE name = ? LIMIT ${PAGES_SAMPLED}`)
      .pluck();
    const names = database.prepare('SELECT name FROM sqlite_schema WHERE rootpage > 0').pluck().all();
    if (names.some((name) => pages.all(name).includes('corrupted'))) throw damage();
    database.exec(
      `SELECT max(position), max(name), max(messageId), max(text)
       FROM players INDEXED BY openSeatsByServer CROSS JOIN matches ON matches.id = players.matchId
         LEFT JOIN liveMessages ON liveMessages.id = boardId
         LEFT JOIN orders ON (orders.matchId, orders.turn) = (matches.id, matches.turn)
       WHERE verdict IS NULL`,
    );
    // SQLite opens a read-only file without a word, and objects only to a write.
    database.pragma(`application_id = ${APPLICATION_ID}`);
  });
}

/** Reads all of a file, and throws if any of it is damaged. */
export function checkWhole(path: string): void {
  const database = new Database(path, { fileMustExist: true });
  try {
    // SQLite reads the missing end of a last page as zeros, which may pass its check.
    if (statSync(path).size % Number(database.pragma('page_size', { simple: true }))) throw damage();
    if (database.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw damage();
  } finally {
    database.close();
  }
}

function damage(): Error {
  return new Database.SqliteError('database disk image is malformed', 'SQLITE_CORRUPT');
}

export function isOurs(database: Database.Database): boolean {
  return database.pragma('application_id', { simple: true }) === APPLICATION_ID;
}

/** Turns a failure to use the database, or a file beside it, into a line for the host. */
export function explainingFailure<T>(path: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (error instanceof StartError) throw error;
    const fault = faultOf(error);
    const cure = fault ? ` ${explain(fault, 'It')}` : '';
    throw new StartError(`DATABASE_PATH: cannot use ${resolve(path)}: ${messageOf(error)}.${cure}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
