import { ON_SHARDS, type Shards, type Sql, shardValues } from './sql.ts';

export interface RunningClock {
  readonly matchId: number;
  readonly deadline: number;
  /** When a process last served this match's server, under any shard count. */
  readonly servedAt: number | null;
}

/** Each shard's last sign of life. */
export class Pulses {
  constructor(private readonly sql: Sql) {}

  record(shards: Shards, now: number): void {
    this.sql.run('INSERT OR REPLACE INTO pulses SELECT :shardCount, value, :now FROM json_each(:shardIds)', {
      ...shardValues(shards),
      now,
    });
  }

  runningClocks(shards: Shards): RunningClock[] {
    return this.sql.all(
      `SELECT id AS matchId, deadline,
         (SELECT max(at) FROM pulses WHERE shardKey % pulses.shardCount = shard) AS servedAt
       FROM matches WHERE deadline IS NOT NULL AND ${ON_SHARDS}`,
      shardValues(shards),
    );
  }
}
