import { ON_SHARDS, type Shards, shardValues } from '../db/shards.ts';
import type { Sql } from '../db/sql.ts';

/** The threads that the bot opened for matches. Each goes with its starter: the message that points to it. */
export class Threads {
  constructor(private readonly sql: Sql) {}

  add(id: string, starterId: number): void {
    this.sql.run('INSERT OR REPLACE INTO threads (id, starterId) VALUES (:id, :starterId)', {
      id,
      starterId,
    });
  }

  /** Nothing, unless the channel is one of these threads. */
  starterIdOf(id: string): number | undefined {
    return this.sql.column<number>('SELECT starterId FROM threads WHERE id = :id', { id })[0];
  }

  startedBy(starterId: number): string | undefined {
    return this.sql.column<string>('SELECT id FROM threads WHERE starterId = :starterId', { starterId })[0];
  }

  setArchiveAt(id: string, archiveAt: number | null): void {
    this.sql.run('UPDATE threads SET archiveAt = :archiveAt WHERE id = :id', { id, archiveAt });
  }

  nextToArchive(shards: Shards, now: number): string | undefined {
    return this.sql.column<string>(
      `SELECT threads.id FROM threads CROSS JOIN liveMessages ON liveMessages.id = starterId
       WHERE archiveAt <= :now AND ${ON_SHARDS} ORDER BY archiveAt LIMIT 1`,
      { ...shardValues(shards), now },
    )[0];
  }

  hasOpenMatch(id: string): boolean {
    return !!this.sql.first(
      `SELECT 1 FROM threads CROSS JOIN liveMessages AS starter ON starter.id = starterId
         CROSS JOIN liveMessages ON (liveMessages.serverId, liveMessages.channelId) = (starter.serverId, threads.id)
         CROSS JOIN matches ON matches.id = liveMessages.subjectId
       WHERE threads.id = :id AND liveMessages.kind = 'match' AND endedAt IS NULL`,
      { id },
    );
  }
}
