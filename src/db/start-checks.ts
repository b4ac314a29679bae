// SQLite takes a missing or empty file for a new database, and plays any -wal file into whatever lies beside it.
// After a slip in a restore, either would lose data without a word.
import { closeSync, existsSync, lstatSync, openSync, readSync, renameSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { StartError } from '../lib/start-error.ts';
import { checkWhole, explainingFailure, openDatabase } from './database.ts';
import { takeTurnstile } from './processes.ts';
import { readJson, sideFile, writeJson } from './side-files.ts';

/** Which two files were last served together. */
interface Served {
  readonly database?: string;
  readonly wal?: string;
}

/** Opens the store, unless its files show that a restore has gone wrong. Then it leaves them as they are. */
export function openChecked<Opened>(path: string, open: () => Opened, onWait?: () => void): Opened {
  if (path === ':memory:') return open();
  return explainingFailure(path, () => {
    // Other shards' processes may be starting too.
    const turnstile = takeTurnstile(path, onWait);
    try {
      (existsSync(path) ? checkFiles : create)(path);
      const store = open();
      writeJson(sideFile(path, 'served.json'), filesOf(path));
      return store;
    } finally {
      turnstile.close();
    }
  });
}

/** What would make a start miss a database that has been deleted. */
export function tracesOf(path: string): string[] {
  return ['served.json', 'wal'].map((ending) => sideFile(path, ending)).filter(existsSync);
}

function create(path: string): void {
  const traces = tracesOf(path);
  if (traces.length > 0) {
    throw new StartError(
      `The database ${resolve(path)} is missing. Put it, or a backup, there under that name. To start with an empty one instead, delete ${traces.join(' and ')}.`,
    );
  }
  // A link to a file that is still to come must stay a link.
  if (lstatSync(path, { throwIfNoEntry: false })) return;
  // Under another name, so that a first start that is killed leaves no empty file.
  const draft = sideFile(path, 'new');
  rmSync(draft, { force: true });
  openDatabase(draft).close();
  renameSync(draft, path);
}

function checkFiles(path: string): void {
  if (statSync(path).size === 0) {
    throw new StartError(
      `The database ${resolve(path)} is empty, as a copy that was cut short is. Put a whole backup there, or delete it to start with no data.`,
    );
  }
  const wal = sideFile(path, 'wal');
  const isBackup = !usesWal(path);
  const [before, now] = [readJson<Served>(sideFile(path, 'served.json')), filesOf(path)];
  const isSwapped = before?.wal === now.wal && before?.database !== now.database;
  if (statSync(wal, { throwIfNoEntry: false })?.size && (isBackup || isSwapped)) {
    throw new StartError(
      `${wal} belongs to the database that was here before, and would damage this one. Move it away, with the -shm file, and start again.`,
    );
  }
  if (isBackup) checkWhole(path);
}

/** A backup does not, until it is first served. See sqlite.org/fileformat2.html, section 1.3.3. */
function usesWal(path: string): boolean {
  const [descriptor, readVersion] = [openSync(path, 'r'), Buffer.alloc(1)];
  try {
    readSync(descriptor, readVersion, { position: 19 });
    return readVersion[0] === 2;
  } finally {
    closeSync(descriptor);
  }
}

function filesOf(path: string): Served {
  function identityOf(file: string): string | undefined {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.birthtimeNs}`;
  }
  return { database: identityOf(path), wal: identityOf(sideFile(path, 'wal')) };
}
