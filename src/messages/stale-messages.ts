import { ON_SHARDS, type Shards, shardValues } from '../db/shards.ts';
import type { Sql } from '../db/sql.ts';
import type { LiveMessage } from './live-message.ts';

export interface StaleMessage {
  readonly messageId: string;
  readonly channelId: string;
  readonly tries: number;
}

/** Messages that newer ones have replaced, until they have been deleted. */
export class StaleMessages {
  constructor(private readonly sql: Sql) {}

  /** Adds the post that a live message has, if any. */
  add({ messageId, channelId, shardKey }: LiveMessage): void {
    if (!messageId) return;
    this.sql.run(
      'INSERT OR IGNORE INTO staleMessages (messageId, channelId, shardKey) VALUES (:messageId, :channelId, :shardKey)',
      { messageId, channelId, shardKey },
    );
  }

  has(messageId: string): boolean {
    return !!this.sql.first('SELECT 1 FROM staleMessages WHERE messageId = :messageId', { messageId });
  }

  due(shards: Shards, now: number): StaleMessage[] {
    return this.sql.all(`SELECT * FROM staleMessages WHERE retryAt <= :now AND ${ON_SHARDS}`, {
      ...shardValues(shards),
      now,
    });
  }

  postpone(messageId: string, retryAt: number): void {
    this.sql.run(
      'UPDATE staleMessages SET tries = tries + 1, retryAt = :retryAt WHERE messageId = :messageId',
      { messageId, retryAt },
    );
  }

  remove(messageId: string): void {
    this.sql.run('DELETE FROM staleMessages WHERE messageId = :messageId', { messageId });
  }
}
