import { existsSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** The path of a file that is kept beside a database, by whichever link or spelling the database was named. */
export function sideFile(databasePath: string, ending: string): string {
  if (databasePath === ':memory:') return join(tmpdir(), `shortfuse-${process.pid}-${ending}`);
  return `${existsSync(databasePath) ? realpathSync(databasePath) : resolve(databasePath)}-${ending}`;
}

/** A reader gets the old value or the new one, never half of either. */
export function writeJson(file: string, value: unknown): void {
  writeFileSync(`${file}.new`, JSON.stringify(value));
  renameSync(`${file}.new`, file);
}

/** Nothing, if the file has just been removed, or a power cut has left it empty. */
export function readJson<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (error instanceof SyntaxError || !existsSync(file)) return undefined;
    throw error;
  }
}
