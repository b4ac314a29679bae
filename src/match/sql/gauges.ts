import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Sql } from '../../db/sql.ts';

/** Counts for whoever watches the bot. None of them reads the history. */
export class Gauges {
  constructor(private readonly sql: Sql) {}

  openMatches(shards: Shards): number {
    return this.sql.number(
      `SELECT count(*) FROM matches WHERE ${ON_SHARDS}
         AND id IN (SELECT matchId FROM players INDEXED BY openSeatsByServer WHERE verdict IS NULL)`,
      shardValues(shards),
    );
  }

  /** Leaves out those that only a server's moderators, or the end of its outage, can unblock. */
  boardsBehind(shards: Shards): { id: number; shownRevision: number }[] {
    return this.sql.all(
      `SELECT id, shownRevision FROM liveMessages WHERE revision <> shownRevision AND NOT lost AND ${ON_SHARDS}
         AND (blockedBy IS NULL OR blockedBy = 'unavailable')`,
      shardValues(shards),
    );
  }
}
