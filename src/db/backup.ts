import { chmodSync, closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { StartError } from '../lib/start-error.ts';
import { checkWhole, explainingFailure, isOurs, messageOf } from './database.ts';
import { explain, faultOf } from './faults.ts';

/** Writes a consistent copy, while the bot runs or not. It gets its name only once it is checked and on disk. */
export function backUpDatabase(path: string, copy: string): void {
  const database = explainingFailure(path, () => new Database(path, { fileMustExist: true }));
  const partial = resolve(`${copy}.${process.pid}.partial`);
  try {
    if (!isOurs(database))
      throw new StartError(`No backup was made. ${resolve(path)} is empty, or is not Shortfuse’s database.`);
    mkdirSync(dirname(copy), { recursive: true });
    // An empty file, such as mktemp makes, only reserves the name.
    const reserved = statSync(copy, { throwIfNoEntry: false });
    if (reserved && (reserved.size > 0 || !reserved.isFile()))
      throw new StartError(`Cannot write the backup ${copy}: it exists. Name a new file.`);
    try {
      // Or rows stay behind in pages that were split, where no erasure after a restore would reach them.
      database.pragma('secure_delete = ON');
      database.prepare('VACUUM INTO ?').run(partial);
      checkWhole(partial);
      flush(partial);
      if (reserved) chmodSync(partial, reserved.mode);
      renameSync(partial, copy);
    } finally {
      rmSync(partial, { force: true });
    }
  } catch (error) {
    if (error instanceof StartError) throw error;
    const fault = faultOf(error);
    if (fault === 'damaged' || fault === 'locked')
      throw new StartError(`No backup was made. ${explain(fault, resolve(path))}`);
    throw new StartError(`Cannot write the backup ${copy}: ${messageOf(error)}. Check its disk and folder.`);
  } finally {
    database.close();
  }
}

function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
