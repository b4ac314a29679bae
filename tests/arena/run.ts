import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { arenaCommand } from '../../src/arena/command.ts';

arenaCommand.exitOverride().configureOutput({ writeErr() {} });

/** Runs `shortfuse arena` with the words given, then with each further argument whole. */
export async function arena(words: string, ...more: string[]) {
  const output = vi.spyOn(console, 'log').mockImplementation(() => {});
  const progress = vi.spyOn(console, 'error').mockImplementation(() => {});
  try {
    await arenaCommand.parseAsync([...words.split(' '), ...more], { from: 'user' });
    return {
      output: output.mock.calls.join('\n'),
      progress: progress.mock.calls.map(String),
      exitCode: process.exitCode ?? 0,
    };
  } finally {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}

export async function results(words: string, ...more: string[]) {
  const { output, ...rest } = await arena(`--json ${words}`, ...more);
  return { ...JSON.parse(output), ...rest };
}

/** A bot's name on the command line, for a program with this JavaScript source. */
export function program(source: string, folder = scratchFolder()) {
  const file = join(folder, 'bot.cjs');
  writeFileSync(file, source);
  return `exec:"${process.execPath}" "${file}"`;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'shortfuse-arena-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function botFile(source: string) {
  const file = join(scratchFolder(), 'bot.js');
  writeFileSync(file, source);
  return file;
}
