import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Sql } from '../../db/sql.ts';

export interface OpenMatch {
  readonly matchId: number;
  /** When the players' shards were last served; of several, the earliest. */
  readonly servedAt: number | null;
}

/** Of a board's shard, under any shard count, since the count may have changed. */
export const LAST_HEARTBEAT =
  '(SELECT max(at) FROM shardHeartbeats WHERE liveMessages.shardKey % shardCount = shard)';

/** When each shard was last served, so that time away can be given back. */
export class ShardHeartbeats {
  constructor(private readonly sql: Sql) {}

  record(shards: Shards, now: number): void {
    this.sql.run(
      'INSERT OR REPLACE INTO shardHeartbeats SELECT :shardCount, value, :now FROM json_each(:shardIds)',
      { ...shardValues(shards), now },
    );
  }

  /** The next open matches, by id, that somebody plays on these shards. */
  openMatches(shards: Shards, afterId: number, limit: number): OpenMatch[] {
    return this.sql.all(
      `SELECT matches.id AS matchId, min(${LAST_HEARTBEAT}) AS servedAt
       FROM matches INDEXED BY matchesNotEnded CROSS JOIN liveMessages ON subjectId = matches.id AND kind = 'match'
       WHERE endedAt IS NULL AND matches.id > :afterId AND liveMessages.${ON_SHARDS}
       GROUP BY matches.id ORDER BY matches.id LIMIT :limit`,
      { ...shardValues(shards), afterId, limit },
    );
  }

  /** The matches whose turn has run out, that somebody plays on these shards, and whose clock another one runs. */
  overdueElsewhere(shards: Shards, now: number): number[] {
    return this.sql.column(
      `SELECT DISTINCT matches.id
       FROM matches INDEXED BY matchesByDeadline CROSS JOIN liveMessages ON subjectId = matches.id AND kind = 'match'
       WHERE deadline <= :now AND deadlineKind IN ('turn', 'delivery')
         AND NOT matches.${ON_SHARDS} AND liveMessages.${ON_SHARDS}`,
      { ...shardValues(shards), now },
    );
  }

  /** The earliest last heartbeat among the other shards on which a match is played. */
  earliestElsewhere(matchId: number, shards: Shards): number | undefined {
    const times = this.sql.column<number>(
      `SELECT coalesce(${LAST_HEARTBEAT}, 0) FROM liveMessages
       WHERE id IN (SELECT boardId FROM players WHERE matchId = :matchId) AND NOT ${ON_SHARDS} ORDER BY 1`,
      { ...shardValues(shards), matchId },
    );
    return times[0];
  }
}
