import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { setTimeout as delay, setImmediate } from 'node:timers/promises';

const LONGEST_LINE = 4096;
/** How long a killed program's stderr may take to close. A child that has left its group can hold it open. */
const CLOSING_MILLISECONDS = 500;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Its message continues a sentence that starts with "it". */
export class Forfeit extends Error {}

/** Someone else's program, asked one question at a time over its standard input and output. */
export interface Program {
  /** Sends the text and reads one line. Throws `Forfeit` if none comes in time. */
  ask(text: string, milliseconds: number): Promise<string>;
  /** The last of what it has written to stderr since this was last called. */
  takeLog(): string;
  /** Ends the program and whatever it started, and gives the last of what it wrote to stderr. */
  stop(): Promise<string>;
}

/** With `isWatched`, its stderr is passed on to ours as it comes. */
export function startProgram(command: string, isWatched = false): Program {
  // In a process group of its own, so that one signal reaches the shell and all its children.
  const child = spawn(command, { shell: true, detached: true });
  const chunks: AsyncIterator<string> = child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
  let unread = '';
  let errors = '';
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    if (isWatched) process.stderr.write(chunk);
    errors = (errors + chunk).slice(-LONGEST_LINE);
    log = (log + chunk).slice(-LONGEST_LINE);
  });
  const errorsClosed = new Promise((resolve) => child.stderr.on('close', resolve));
  // A program that has gone shows as the end of its output.
  child.stdin.on('error', () => {});
  const exited = new Promise((resolve) => child.on('exit', (code, signal) => resolve(code ?? signal)));

  async function readLine(): Promise<string> {
    while (!unread.includes('\n')) {
      if (unread.length > LONGEST_LINE) {
        throw new Forfeit(`printed a line of over ${LONGEST_LINE} characters: ${quote(unread)}`);
      }
      const chunk = await chunks.next();
      if (chunk.done) throw new Forfeit(`exited (${await exited})${unfinishedLine()}`);
      unread += chunk.value;
    }
    const line = unread.slice(0, unread.indexOf('\n'));
    unread = unread.slice(line.length + 1);
    // What it logged before answering waits in another pipe, and belongs to this turn.
    await setImmediate();
    return line;
  }

  const unfinishedLine = () => (unread ? `, having printed ${quote(unread)} with no newline` : '');

  function ask(text: string, milliseconds: number): Promise<string> {
    child.stdin.write(text);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Forfeit(`gave no answer in ${milliseconds} ms${unfinishedLine()}`)),
        milliseconds,
      );
      readLine()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  function takeLog(): string {
    const taken = log;
    log = '';
    return taken;
  }

  let isKilled = false;
  function kill(): void {
    if (isKilled) return;
    isKilled = true;
    process.off('exit', kill);
    for (const signal of STOP_SIGNALS) process.off(signal, exitOnSignal);
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch (error) {
      const hasGone = error instanceof Error && 'code' in error && error.code === 'ESRCH';
      if (!hasGone) throw error;
    }
  }

  async function stop(): Promise<string> {
    kill();
    await Promise.race([errorsClosed, delay(CLOSING_MILLISECONDS, undefined, { ref: false })]);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    return errors;
  }

  // Ctrl-C does not reach another process group, so the arena passes it on as it exits.
  process.on('exit', kill);
  for (const signal of STOP_SIGNALS) process.on(signal, exitOnSignal);
  return { ask, takeLog, stop };
}

function exitOnSignal(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

/** A program's own words, short and with no control characters. */
export function quote(text: string): string {
  return JSON.stringify(text.slice(0, 120));
}
