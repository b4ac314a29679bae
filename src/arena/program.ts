import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { Forfeit } from './entrant.ts';

const LONGEST_LINE = 4096;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Someone else's program, asked one question at a time over its standard input and output. */
export interface Program {
  /** Sends the text and reads one line. Throws `Forfeit` if none comes in time. */
  ask(text: string, milliseconds: number): Promise<string>;
  /** Ends the program, and whatever it started. */
  stop(): void;
}

export function startProgram(command: string): Program {
  // In a process group of its own, so that one signal reaches the shell and all its children.
  const child = spawn(command, { shell: true, detached: true });
  const chunks: AsyncIterator<string> = child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
  let unread = '';
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    errors = (errors + chunk).slice(-LONGEST_LINE);
  });
  // A program that has gone shows as the end of its output.
  child.stdin.on('error', () => {});
  const exited = new Promise((resolve) => child.on('close', (code, signal) => resolve(code ?? signal)));

  async function readLine(): Promise<string> {
    while (!unread.includes('\n')) {
      if (unread.length > LONGEST_LINE)
        throw new Forfeit(`printed a line of over ${LONGEST_LINE} characters`);
      const chunk = await chunks.next();
      if (chunk.done) {
        const status = await exited;
        const lastWords = errors.trim().split('\n').at(-1);
        throw new Forfeit(`exited (${status})${lastWords ? `, saying ${quote(lastWords)}` : ''}`);
      }
      unread += chunk.value;
    }
    const line = unread.slice(0, unread.indexOf('\n'));
    unread = unread.slice(line.length + 1);
    return line;
  }

  function ask(text: string, milliseconds: number): Promise<string> {
    child.stdin.write(text);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, milliseconds, new Forfeit(`gave no answer in ${milliseconds} ms`));
      readLine()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  function stop(): void {
    process.off('exit', stop);
    for (const signal of STOP_SIGNALS) process.off(signal, exitOnSignal);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch (error) {
      const hasGone = error instanceof Error && 'code' in error && error.code === 'ESRCH';
      if (!hasGone) throw error;
    }
  }

  // Ctrl-C does not reach another process group, so the arena passes it on as it exits.
  process.on('exit', stop);
  for (const signal of STOP_SIGNALS) process.on(signal, exitOnSignal);
  return { ask, stop };
}

function exitOnSignal(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

/** A program's own words, short and with no control characters. */
export function quote(text: string): string {
  return JSON.stringify(text.slice(0, 120));
}
