import { createHmac } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { FEATURES } from '../../src/features.ts';
import { packagePath } from '../../src/lib/package-path.ts';
import { openStore } from '../../src/match/store.ts';
import { temporaryFolder } from '../temporary-folder.ts';

test('whoever was on the world’s ladder before aliases had salts keeps their alias', () => {
  const path = join(temporaryFolder(), 'a.db');
  const database = new Database(path);
  for (const name of readdirSync(packagePath('migrations')).sort().slice(0, 10))
    database.exec(readFileSync(packagePath('migrations', name), 'utf8'));
  database.exec(`PRAGMA application_id = ${0x46555345}; PRAGMA user_version = 10;
    INSERT INTO skills (userId, ladderId, game, name, mu, sigma) VALUES ('1', 'world', 'bomber', '', 25, 8)`);
  const secret = database.prepare('SELECT secret FROM aliasSecret').pluck().get();
  database.close();

  const store = openStore(path, FEATURES);
  store.aliases.assign('1');
  expect(store.aliases.of('1')).toBe(createHmac('sha256', secret).update('1').digest().readUInt32BE());
  store.close();
});
