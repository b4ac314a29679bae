import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commitsTo } from '../../src/db/commits.ts';
import { LONGEST_LOCK, openDatabase } from '../../src/db/database.ts';
import { isPassingLock, isStoreUnavailable } from '../../src/db/faults.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const [NORMAL, FULL] = [1, 2];

function open() {
  const path = join(temporaryFolder(), 'a.db');
  const database = openDatabase(path);
  database.exec('CREATE TABLE notes (text)');
  const other = new Database(path);
  onTestFinished(() => {
    other.close();
    database.close();
  });
  return {
    ...commitsTo(database),
    database,
    other,
    write: (text) => database.prepare('INSERT INTO notes VALUES (?)').run(text).changes,
    committed: () => other.prepare('SELECT text FROM notes').pluck().all(),
    synchronous: () => database.pragma('synchronous', { simple: true }),
  };
}

const fail = () => {
  throw new Error('A bug');
};

test('only an unsynced transaction skips the wait for the disk, even after one that failed', async () => {
  const { transaction, unsyncedTransaction, sharedTransaction, synchronous } = open();
  expect(unsyncedTransaction(synchronous)).toBe(NORMAL);
  expect(() => unsyncedTransaction(fail)).toThrow('A bug');
  expect(transaction(synchronous)).toBe(FULL);
  expect(transaction(() => unsyncedTransaction(synchronous))).toBe(FULL);
  expect(await sharedTransaction(synchronous)).toBe(FULL);
});

test('a shared commit waits for the disk if any of its work must', async () => {
  const { sharedTransaction, sharedUnsyncedTransaction, synchronous } = open();
  expect(await sharedUnsyncedTransaction(synchronous)).toBe(NORMAL);
  const mixed = [sharedUnsyncedTransaction(synchronous), sharedTransaction(synchronous)];
  expect(await Promise.all(mixed)).toEqual([FULL, FULL]);
});

test('work that arrives together is committed once, before anyone is told', async () => {
  const { sharedTransaction, write, committed } = open();
  const seenWhenTold = sharedTransaction(() => write('a')).then(committed);
  const seenMeanwhile = sharedTransaction(() => write('b') && committed());
  expect(await seenMeanwhile).toEqual([]);
  expect(await seenWhenTold).toEqual(['a', 'b']);
});

test('one failure in a shared transaction undoes only its own work', async () => {
  const { sharedTransaction, write, committed } = open();
  const works = [() => write('a'), () => write('b') && fail(), () => write('c')];
  const results = await Promise.allSettled(works.map(sharedTransaction));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(committed()).toEqual(['a', 'c']);
});

test('when a full disk ends a shared transaction, all are told and nothing is saved', async () => {
  const { sharedTransaction, write, committed, database } = open();
  database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true })}`);
  const works = [() => write('a'), () => write('b'.repeat(100_000)), () => write('c')];
  const results = await Promise.allSettled(works.map(sharedTransaction));
  expect(results.map(({ reason }) => isStoreUnavailable(reason))).toEqual([true, true, true]);
  expect(committed()).toEqual([]);
});

test('shared transactions wait for the lock in order, and for a fault’s length at most', async () => {
  const { sharedTransaction, write, committed, other } = open();
  other.exec('BEGIN IMMEDIATE');
  const first = sharedTransaction(() => write('a'));
  await setImmediate();
  const second = sharedTransaction(() => write('b'));
  other.exec('ROLLBACK');
  await Promise.all([first, second]);

  other.exec('BEGIN IMMEDIATE');
  const third = sharedTransaction(() => write('c'));
  await setImmediate();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + LONGEST_LOCK);
  onTestFinished(() => clock.mockRestore());
  await expect(third).rejects.toSatisfy((error) => isStoreUnavailable(error) && !isPassingLock(error));
  other.exec('ROLLBACK');
  await sharedTransaction(() => write('d'));
  expect(committed()).toEqual(['a', 'b', 'd']);
});

test('a write outlasts another process’s commit, but once the lock has proved long, none blocks for it', async () => {
  const { patiently, whenWritable, write, committed, database, other } = open();
  const waits = [];
  function attempt(text, afterwards = () => {}) {
    waits.push(database.pragma('busy_timeout', { simple: true }) > 0);
    try {
      write(text);
    } finally {
      afterwards();
    }
  }
  other.exec('BEGIN IMMEDIATE');
  patiently(() => attempt('a', () => other.inTransaction && other.exec('COMMIT')));
  expect(waits.splice(0)).toEqual([false, true]);

  other.exec('BEGIN IMMEDIATE');
  expect(() => patiently(() => attempt('b'))).toThrow('locked');
  await setImmediate();
  expect(() => patiently(() => attempt('c'))).toThrow('locked');
  expect(waits).toEqual([false, true, false]);
  other.exec('COMMIT');
  await whenWritable();
  expect(committed()).toEqual(['a']);
});
