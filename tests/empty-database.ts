import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openDatabase } from '../src/db/database.ts';
import { temporaryFolder } from './temporary-folder.ts';

const migrated = openDatabase(':memory:');

/** Writes a new database, as a first start would, and gives its path. A copy is much quicker than every migration. */
export function emptyDatabase(path = join(temporaryFolder(), 'test.db')) {
  migrated.exec('DELETE FROM aliasSecret; INSERT INTO aliasSecret VALUES (randomblob(32))');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, migrated.serialize());
  return path;
}
