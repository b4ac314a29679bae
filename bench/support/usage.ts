// What a process costs, read from Linux's /proc so that the process itself runs unchanged.
import { readFileSync } from 'node:fs';
import { at } from '../../src/lib/at.ts';
import { sum } from './figures.ts';

const MILLISECONDS_PER_TICK = 10;

/** Processor time so far in milliseconds, with that of its threads and of the children that have ended. */
export function cpuTimeOf(pid: number): number {
  const afterName = at(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') '), 1);
  return sum(afterName.split(' ').slice(11, 15).map(Number)) * MILLISECONDS_PER_TICK;
}

/** Resident memory in megabytes. Pages that it shares with another process count in full. */
export function memoryOf(pid: number): number {
  const [, kibibytes = 0] = /VmRSS:\s*(\d+)/.exec(readIfAlive(pid, 'status')) ?? [];
  return (Number(kibibytes) * 1024) / 1e6;
}

export function childrenOf(pid: number): number[] {
  return readIfAlive(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number);
}

function readIfAlive(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(`${(error as NodeJS.ErrnoException).code}`)) return '';
    throw error;
  }
}
