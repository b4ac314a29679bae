import type { Sql } from '../db/sql.ts';

/** For each table whose ids are never used twice, the last one given out. */
export type Numbers = Record<string, number>;

/** More posts than a board makes while Discord remembers their nonces. */
const POSTS_SKIPPED = 1000;

/** What tells whether the database carries on from where the bot left off, and what to change if it does not. */
export class Continuity {
  constructor(private readonly sql: Sql) {}

  numbers(): Numbers {
    const rows = this.sql.all<{ name: string; last: number }>(
      `SELECT name, coalesce(seq, 0) AS last FROM sqlite_schema LEFT JOIN sqlite_sequence USING (name)
       WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'`,
      {},
    );
    return Object.fromEntries(rows.map(({ name, last }) => [name, last]));
  }

  skipTo(name: string, last: number): void {
    this.sql.run('DELETE FROM sqlite_sequence WHERE name = :name', { name });
    this.sql.run('INSERT INTO sqlite_sequence VALUES (:name, CAST(:last AS INTEGER))', { name, last });
  }

  /** Gives the mark that it replaces. */
  swapHome(mark: string): string | undefined {
    const [before] = this.sql.column<string>('DELETE FROM home RETURNING mark', {});
    this.sql.run('INSERT INTO home VALUES (:mark)', { mark });
    return before;
  }

  lastServedAt(): number | undefined {
    return this.sql.column<number | null>('SELECT max(at) FROM shardHeartbeats', {})[0] ?? undefined;
  }

  /** Has every board that can still change sent again, as its message may show what the database has forgotten. */
  resendOpenBoards(): void {
    this.sql.run(
      `UPDATE liveMessages SET revision = revision + 1, pictureRevision = revision + 1, posts = posts + ${POSTS_SKIPPED}
       WHERE NOT lost AND (kind, subjectId) IN (
         SELECT 'match', matchId FROM players WHERE verdict IS NULL
         UNION SELECT 'threadStarter', matchId FROM players WHERE verdict IS NULL
         UNION SELECT 'wait', id FROM waits
         UNION SELECT 'tournament', id FROM tournaments WHERE endedAt IS NULL)`,
      {},
    );
  }
}
