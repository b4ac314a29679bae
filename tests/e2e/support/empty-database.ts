import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { openDatabase } from '../../../src/db/database.ts';

const migrated = openDatabase(':memory:');

/** Writes a new database, as a first start would. Copying one is much quicker than running every migration. */
export function writeEmptyDatabase(path: string) {
  migrated.exec('DELETE FROM aliasSecret; INSERT INTO aliasSecret VALUES (randomblob(32))');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, migrated.serialize());
}
