import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createLog } from '../../../../src/config/log.ts';
import { FEATURES } from '../../../../src/features.ts';
import { packagePath } from '../../../../src/lib/package-path.ts';
import { openStore } from '../../../../src/match/store.ts';
import { takeDatabase } from '../../../../src/take-database.ts';
import { temporaryFolder } from '../../../temporary-folder.ts';

const BACKUP = [packagePath('dist/src/main.js'), 'backup'];

function start(path) {
  const { store, claim } = takeDatabase(path, { ids: [0], count: 1 }, createLog('silent'), FEATURES);
  return {
    store,
    stop() {
      store.close();
      claim.release();
    },
  };
}

/** A database with a backup, and a later write that a kill has left in its -wal file. */
function afterAKill() {
  const folder = temporaryFolder();
  const [path, copy] = [join(folder, 'a.db'), join(folder, 'copy.db')];
  const wal = `${path}-wal`;
  const { store, stop } = start(path);
  store.servers.update('1', { pace: 'daily' });
  store.sql.run('VACUUM INTO :copy', { copy });
  store.servers.update('1', { pace: 'relaxed' });
  const before = fs.readFileSync(path);
  fs.linkSync(wal, `${wal}.kept`);
  stop();
  fs.renameSync(`${wal}.kept`, wal);
  fs.writeFileSync(path, before);
  return { folder, path, copy, wal };
}

function restore({ path, copy, wal }) {
  for (const file of [path, wal]) fs.rmSync(file);
  fs.copyFileSync(copy, path);
}

function paceAfterStart(path) {
  const { store, stop } = start(path);
  const { pace } = store.servers.get('1');
  stop();
  return pace;
}

test('a start after a kill has the newest writes, also in a copy of the whole folder', () => {
  const { folder, path } = afterAKill();
  const elsewhere = temporaryFolder();
  fs.cpSync(folder, elsewhere, { recursive: true });
  expect([path, join(elsewhere, 'a.db')].map(paceAfterStart)).toEqual(['relaxed', 'relaxed']);
});

const cutTo = (size) => (files) => {
  restore(files);
  fs.truncateSync(files.path, size(fs.statSync(files.path).size));
};

test.for([
  ['the backup is empty', /is empty.+backup/, cutTo(() => 0)],
  ['half of the backup was copied', /damaged.+backup/, cutTo((size) => size / 2)],
  ['the backup lacks its last bytes', /damaged.+backup/, cutTo((size) => size - 100)],
  ['the old -wal file is still there', /a\.db-wal.+Move/, ({ path, copy }) => fs.copyFileSync(copy, path)],
  [
    'the old -wal file is beside a live copy',
    /a\.db-wal.+Move/,
    ({ path, copy }) => {
      new Database(copy).exec('PRAGMA journal_mode = WAL').close();
      fs.renameSync(copy, path);
      fs.copyFileSync(path, copy);
    },
  ],
  [
    'the backup was not put in place',
    /is missing.+backup/,
    ({ path, wal }) => [path, wal].map((file) => fs.rmSync(file)),
  ],
])('a start is refused, and writes nothing, if %s', ([, cure, blunder]) => {
  const files = afterAKill();
  const { path, copy, wal } = files;
  const contents = () => [path, wal].map((file) => fs.existsSync(file) && fs.readFileSync(file, 'base64'));
  blunder(files);
  const before = contents();
  expect(() => start(path).stop()).toThrow(cure);
  expect(contents()).toEqual(before);

  fs.rmSync(wal, { force: true });
  fs.copyFileSync(copy, path);
  expect(paceAfterStart(path)).toBe('daily');
});

test.for(['SIGTERM', 'SIGKILL'])('%s during a backup leaves a whole one or none', async (signal) => {
  const [path, folder] = [join(temporaryFolder(), 'a.db'), temporaryFolder()];
  const copy = join(folder, 'copy.db');
  openStore(path, FEATURES).close();
  new Database(path).exec('CREATE TABLE ballast AS SELECT zeroblob(30e6)').close();
  const watcher = fs.watch(folder, () => backup.kill(signal));
  const backup = spawn(process.execPath, [...BACKUP, copy], { cwd: folder, env: { DATABASE_PATH: path } });
  await once(backup, 'close');
  watcher.close();
  if (fs.existsSync(copy)) expect(fs.statSync(copy).size).toBeGreaterThan(30e6);
  if (signal === 'SIGTERM') expect(fs.readdirSync(folder)).toEqual(['copy.db']);
});

test.for([
  ['an empty file', (path) => fs.writeFileSync(path, '')],
  [
    'a database that fails its check',
    (path) => {
      openStore(path, FEATURES).close();
      const spoil = 'CREATE TABLE t (a, b); CREATE INDEX i ON t (a); INSERT INTO t VALUES (1, 2)';
      const misdescribe = "UPDATE sqlite_schema SET sql = 'CREATE INDEX i ON t (b)' WHERE name = 'i'";
      new Database(path).unsafeMode().exec(`${spoil}; PRAGMA writable_schema = ON; ${misdescribe}`).close();
    },
  ],
])('no backup is made of %s', ([, make]) => {
  const [path, folder] = [join(temporaryFolder(), 'a.db'), temporaryFolder()];
  make(path);
  const options = { cwd: folder, env: { DATABASE_PATH: path }, stdio: 'pipe' };
  expect(() => execFileSync(process.execPath, [...BACKUP, 'copy.db'], options)).toThrow(/No backup was made/);
  expect(fs.readdirSync(folder)).toEqual([]);
});
