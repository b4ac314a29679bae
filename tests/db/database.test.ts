import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backUpDatabase } from '../../src/db/backup.ts';
import { FEATURES } from '../../src/features.ts';
import { openStore } from '../../src/match/store.ts';
import { temporaryFolder } from '../temporary-folder.ts';

function alter(path, sql) {
  const database = new Database(path);
  database.exec(sql);
  database.close();
}

test('what was stored is there after reopening, in a folder that did not exist', () => {
  const path = join(temporaryFolder(), 'new', 'folder', 'a.db');
  const store = openStore(path, FEATURES);
  store.servers.update('1', { pace: 'daily', allowedChannels: ['2'] });
  store.close();
  const reopened = openStore(path, FEATURES);
  expect(reopened.servers.get('1')).toMatchObject({ pace: 'daily', allowedChannels: ['2'] });
  reopened.close();
});

test.each([
  [
    /newer release/,
    (path) => {
      openStore(path, FEATURES).close();
      alter(path, 'PRAGMA user_version = 999');
    },
  ],
  [/another program/, (path) => alter(path, 'CREATE TABLE recipes (name)')],
  [
    /not a database/,
    (path) => writeFileSync(path, 'A shopping list, which is long enough to have a header.'),
  ],
])('a file is refused untouched: %s', (reason, make) => {
  const path = join(temporaryFolder(), 'a.db');
  make(path);
  const before = readFileSync(path);
  expect(() => openStore(path, FEATURES)).toThrow(reason);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a backup holds what is committed and not what is being written, and overwrites nothing', () => {
  const folder = temporaryFolder();
  const [path, copy] = [join(folder, 'a.db'), join(folder, 'backups', 'copy.db')];
  const store = openStore(path, FEATURES);
  store.servers.update('1', { pace: 'daily' });
  store.transaction(() => {
    store.servers.update('1', { pace: 'relaxed' });
    backUpDatabase(path, copy);
  });
  expect(() => backUpDatabase(path, copy)).toThrow(/Name a new file/);
  expect(() => backUpDatabase(join(folder, 'missing.db'), join(folder, 'other.db'))).toThrow(/DATABASE_PATH/);
  store.close();

  const restored = openStore(copy, FEATURES);
  expect(restored.servers.get('1').pace).toBe('daily');
  restored.close();
});

function overwrite(path, change) {
  const bytes = readFileSync(path);
  change(bytes);
  writeFileSync(path, bytes);
}

function checkOf(path) {
  const store = openStore(path, FEATURES);
  try {
    store.check();
  } finally {
    store.close();
  }
}

test.each(['matches', 'orders', 'shardHeartbeats'])(
  'a damaged page of %s stops a start and a backup, with the cause',
  (name) => {
    const folder = temporaryFolder();
    const [path, copy] = [join(folder, 'a.db'), join(folder, 'copy.db')];
    checkOf(path);
    const database = new Database(path);
    const page = database.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(name);
    database.close();
    overwrite(path, (bytes) => bytes.fill(0xff, (page - 1) * 4096, page * 4096));
    expect(() => checkOf(path)).toThrow(/is damaged.+restore a backup/);
    expect(() => backUpDatabase(path, copy)).toThrow(/a\.db is damaged/);
    expect(existsSync(copy)).toBe(false);
  },
);

test('a read-only file stops a start, with the cause', () => {
  const path = join(temporaryFolder(), 'a.db');
  checkOf(path);
  // Permissions do not bind root. SQLite also takes a file with an unknown write version for read-only.
  overwrite(path, (bytes) => bytes.writeUInt8(3, 18));
  expect(() => checkOf(path)).toThrow(/is read-only.+write to it/);
});
