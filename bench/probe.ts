// Runs a bot, this build or the release, and answers questions about its process: `node probe.js MAIN ARGUMENTS...`.
// It changes nothing in the bot until it is asked.
import { Session } from 'node:inspector/promises';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { at } from '../src/lib/at.ts';

export interface Executed {
  readonly source: string;
  /** A COMMIT, or a write outside any transaction. */
  readonly commits: boolean;
}

let executed: Executed[] | undefined;

function note(source: string, isLoneWrite: boolean): void {
  const commits =
    /^\s*(COMMIT|END)\b/i.test(source) || (isLoneWrite && !/^\s*(BEGIN|PRAGMA)\b/i.test(source));
  executed?.push({ source, commits });
}

/** The library runs its own BEGIN, COMMIT, SAVEPOINT and PRAGMA through these methods too. */
function watchStatements(): void {
  const statements = Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1'));
  for (const name of ['run', 'get', 'all', 'iterate']) {
    const method = statements[name];
    statements[name] = function (this: Database.Statement, ...values: unknown[]) {
      note(this.source, !this.readonly && !this.database.inTransaction);
      return method.apply(this, values);
    };
  }
  const { exec } = Database.prototype;
  Database.prototype.exec = function (this: Database.Database, script: string) {
    for (const source of script.split(';')) if (source.trim()) note(source, !this.inTransaction);
    return exec.call(this, script);
  };
}

let session: Session | undefined;

function inspector(): Session {
  if (!session) {
    session = new Session();
    session.connect();
  }
  return session;
}

const QUESTIONS = {
  /** Those since it was last asked. The first time starts the watch. */
  async statements() {
    if (!executed) watchStatements();
    executed ??= [];
    return executed.splice(0);
  },
  async startProfile() {
    await inspector().post('Profiler.enable');
    await inspector().post('Profiler.start');
  },
  async stopProfile() {
    return (await inspector().post('Profiler.stop')).profile;
  },
  /** Megabytes of the main thread's objects and buffers that a full collection leaves. */
  async memoryHeld() {
    await inspector().post('HeapProfiler.collectGarbage');
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 1e6;
  },
};

export type Question = keyof typeof QUESTIONS;
export type Ask = <Asked extends Question>(question: Asked) => ReturnType<(typeof QUESTIONS)[Asked]>;

process.on('message', async (question: Question) => process.send?.({ answer: await QUESTIONS[question]() }));
process.channel?.unref();
process.argv.splice(1, 1);
await import(pathToFileURL(at(process.argv, 1)).href);
