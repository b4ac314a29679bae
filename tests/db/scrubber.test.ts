import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { FEATURES } from '../../src/features.ts';
import { openStore } from '../../src/match/store.ts';
import { temporaryFolder } from '../temporary-folder.ts';

test('what was erased leaves the -wal file once a reader lets go, and no commit goes with it', () => {
  const path = join(temporaryFolder(), 'a.db');
  const store = openStore(path, FEATURES);
  const holdsName = () => readFileSync(`${path}-wal`).includes('Xyzzy');
  const copy = new Database(path);
  const read = () => copy.exec('BEGIN; SELECT count(*) FROM servers');
  for (let id = 1; id < 20; id++) store.servers.update(String(id));
  store.servers.update('1', { locale: 'Xyzzy' });
  read();
  store.servers.remove('1');
  store.scrubber.scrub();
  expect(holdsName()).toBe(true);

  store.servers.update('2', { pace: 'daily' });
  store.scrubber.retry();
  expect(holdsName()).toBe(true);
  copy.exec('COMMIT');
  store.scrubber.retry();
  expect(holdsName()).toBe(false);

  store.servers.update('3', { pace: 'relaxed' });
  expect(copy.prepare("SELECT pace FROM servers WHERE id IN ('1', '2', '3')").pluck().all()).toEqual([
    'daily',
    'relaxed',
  ]);
  expect(copy.pragma('integrity_check', { simple: true })).toBe('ok');
  copy.close();
  store.close();
  expect(readFileSync(path).includes('Xyzzy')).toBe(false);
});
