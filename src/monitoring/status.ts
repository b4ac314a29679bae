import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { explainingFailure } from '../db/database.ts';
import { describeProcess, type ServingProcess, servingProcesses } from '../db/processes.ts';
import { SECOND } from '../lib/durations.ts';
import type { Alarm, HealthReport } from './health.ts';

/** A process reports every second. */
const LONGEST_SILENCE = 5 * SECOND;

type Serving = ServingProcess<HealthReport>;

export type Status = ReturnType<typeof readStatus>;

/** Reads only what the processes have left beside the database, and so changes nothing and waits for no lock. */
export function readStatus(databasePath: string, now = Date.now()) {
  const database = resolve(databasePath);
  const exists = existsSync(database);
  const serving = exists ? explainingFailure(database, () => servingProcesses<HealthReport>(database)) : [];
  const absence = exists ? 'No bot is running on this database.' : 'There is no such database.';
  const alarms: Alarm[] =
    serving.length === 0
      ? [{ name: 'not-running', detail: absence }]
      : [...unservedShards(serving), ...serving.flatMap((each) => alarmsOf(each, now))];
  const total = (count: 'openMatches' | 'boardsBehind') =>
    serving.reduce((sum, { report }) => sum + (report?.[count] ?? 0), 0);
  return {
    healthy: alarms.length === 0,
    database,
    alarms,
    openMatches: total('openMatches'),
    boardsBehind: total('boardsBehind'),
    processes: serving.map(({ report: _, ...process }) => process),
  };
}

function unservedShards(serving: readonly Serving[]): Alarm[] {
  const served = serving.flatMap(({ shards }) => shards.ids);
  const missing = [...Array(serving[0]?.shards.count).keys()].filter((id) => !served.includes(id));
  if (missing.length === 0) return [];
  return [{ name: 'shards-unserved', detail: `No process serves shard ${missing.join(', ')}.` }];
}

function alarmsOf({ pid, report, isMigrating }: Serving, now: number): readonly Alarm[] {
  if (isMigrating)
    return [{ name: 'disconnected', detail: `Pid ${pid} is migrating the database. Let it finish.` }];
  if (!report) return [{ name: 'disconnected', detail: `Pid ${pid} is still starting.` }];
  if (now - report.at <= LONGEST_SILENCE) return report.alarms;
  const seconds = Math.round((now - report.at) / SECOND);
  return [
    {
      name: 'frozen',
      detail: `Pid ${pid} has not reported for ${seconds} s: it is stuck, or its disk is full.`,
    },
  ];
}

export function describeStatus({
  healthy,
  database,
  alarms,
  openMatches,
  boardsBehind,
  processes,
}: Status): string {
  return [
    healthy ? 'Healthy: connected and keeping up.' : 'Not healthy.',
    ...alarms.map(({ name, detail }) => `  ${name}: ${detail}`),
    `Database: ${database}`,
    ...processes.map((process) => `Process: ${describeProcess(process)}`),
    ...(processes.length > 0 ? [`Open matches: ${openMatches}. Boards behind: ${boardsBehind}.`] : []),
  ].join('\n');
}
