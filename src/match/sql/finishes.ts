import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Sql } from '../../db/sql.ts';

/** The finished matches that the features have yet to be told of. */
export class Finishes {
  constructor(private readonly sql: Sql) {}

  add(matchId: number): void {
    this.sql.run('INSERT OR IGNORE INTO finishes VALUES (:matchId, 1)', { matchId });
  }

  /** Oldest first. The `backlog` is of matches that ended before there were badges. */
  owed(which: 'news' | 'backlog', shards: Shards, limit: number): number[] {
    return this.sql.column(
      `SELECT matchId FROM finishes CROSS JOIN matches ON id = matchId
       WHERE ${which === 'news' ? 'isNews' : 'NOT isNews'} AND ${ON_SHARDS} ORDER BY matchId LIMIT :limit`,
      { ...shardValues(shards), limit },
    );
  }

  /** Returns whether it was still owed. */
  take(matchId: number): boolean {
    return this.sql.run('DELETE FROM finishes WHERE matchId = :matchId', { matchId }).changes > 0;
  }
}
