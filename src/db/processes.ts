// Which processes serve a database. Each holds a lock on a file beside it, which the system lets go of however the
// process ends. So nothing waits after a kill, and it works between containers, where a pid proves nothing.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { SECOND } from '../lib/durations.ts';
import { StartError } from '../lib/start-error.ts';
import { explainingFailure } from './database.ts';
import { faultOf } from './faults.ts';
import type { Shards } from './shards.ts';
import { readJson, sideFile, writeJson } from './side-files.ts';

export interface ServingProcess<Report = unknown> {
  readonly pid: number;
  readonly host: string;
  readonly startedAt: string;
  readonly shards: Shards;
  readonly isMigrating?: boolean;
  /** What it last said of itself. */
  readonly report?: Report;
}

export interface Claim {
  report(report: unknown): void;
  setMigrating(isMigrating: boolean): void;
  release(): void;
}

const LOCK = '.lock';

/** Takes these shards for this process, or refuses, naming the process that has them. */
export function claimShards(databasePath: string, shards: Shards, onWait?: () => void): Claim {
  return explainingFailure(databasePath, () => {
    mkdirSync(dirname(databasePath), { recursive: true });
    // Of two that start together, exactly one gets through.
    const turnstile = takeTurnstile(databasePath, onWait);
    try {
      for (const stem of stemsBeside(databasePath)) if (!isHeld(stem)) clear(stem);
      for (const other of servingProcesses(databasePath)) refuseOverlap(other, shards);
      return claim(sideFile(databasePath, `process-${randomBytes(4).toString('hex')}`), shards);
    } finally {
      turnstile.close();
    }
  });
}

export function servingProcesses<Report>(databasePath: string): ServingProcess<Report>[] {
  return stemsBeside(databasePath)
    .flatMap((stem) => {
      const serving = readJson<ServingProcess<Report>>(`${stem}.json`);
      return serving && isHeld(stem) ? serving : [];
    })
    .sort((a, b) => (a.shards.ids[0] ?? 0) - (b.shards.ids[0] ?? 0));
}

export function describeProcess({ pid, host, startedAt, shards: { ids, count } }: ServingProcess): string {
  const range = ids.length > 1 ? `shards ${ids[0]}-${ids.at(-1)}` : `shard ${ids[0]}`;
  return `pid ${pid} on ${host}, ${range} of ${count}, since ${startedAt}`;
}

function refuseOverlap(other: ServingProcess, { ids, count }: Shards): void {
  const isSameCount = other.shards.count === count;
  if (isSameCount && !other.shards.ids.some((id) => ids.includes(id))) return;
  const cure = isSameCount
    ? 'give each its own SHARDS'
    : 'give both the same SHARD_COUNT and their own SHARDS';
  throw new StartError(
    `Shortfuse is already running on this database: ${describeProcess(other)}. Stop that one first, or ${cure}.`,
  );
}

function claim(stem: string, shards: Shards): Claim {
  const held = lock(stem + LOCK);
  const self = { pid: process.pid, host: hostname(), startedAt: new Date().toISOString(), shards };
  writeJson(`${stem}.json`, self);
  return {
    report: (report) => writeJson(`${stem}.json`, { ...self, report }),
    setMigrating: (isMigrating) => writeJson(`${stem}.json`, { ...self, isMigrating }),
    release() {
      held.close();
      clear(stem);
    },
  };
}

/** Lets one process start at a time. It waits however long the other's migration takes, and calls `onWait` meanwhile. */
export function takeTurnstile(databasePath: string, onWait = () => {}): Database.Database {
  for (;;) {
    try {
      return lock(sideFile(databasePath, 'lock'));
    } catch (error) {
      if (faultOf(error) !== 'locked') throw error;
      onWait();
    }
  }
}

/** Node has no file locks, and SQLite has them on every system. The file stays empty. */
function lock(file: string): Database.Database {
  const holder = new Database(file, { timeout: SECOND });
  try {
    holder.pragma('journal_mode = MEMORY');
    return holder.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    holder.close();
    throw error;
  }
}

function isHeld(stem: string): boolean {
  let probe: Database.Database | undefined;
  try {
    probe = new Database(stem + LOCK, { readonly: true, timeout: 0 });
    probe.pragma('schema_version');
    return false;
  } catch (error) {
    if (faultOf(error) !== 'locked' && existsSync(stem + LOCK)) throw error;
    return faultOf(error) === 'locked';
  } finally {
    probe?.close();
  }
}

/** The path of each process's files, less their endings. */
function stemsBeside(databasePath: string): string[] {
  const start = sideFile(databasePath, 'process-');
  return readdirSync(dirname(start))
    .filter((name) => name.startsWith(basename(start)) && name.endsWith(LOCK))
    .map((name) => join(dirname(start), basename(name, LOCK)));
}

function clear(stem: string): void {
  for (const ending of ['.json', '.json.new', LOCK]) rmSync(stem + ending, { force: true });
}
