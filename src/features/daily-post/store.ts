import { ON_SHARDS, type Shards, shardKeyOf, shardValues } from '../../db/shards.ts';
import type { Store } from '../../match/store.ts';
import type { Solve } from '../puzzle/index.ts';

export interface DailyChannel {
  readonly serverId: string;
  /** None, once the post has been turned off. */
  readonly channelId: string | null;
  readonly language: string;
  readonly chosenOn: string;
  /** The last day that was dealt with, by a post or by silence. */
  readonly checkedOn: string;
  readonly postedOn: string;
  /** Of the latest post. */
  readonly liveMessageId: number | null;
}

export const channelTable = ({ sql }: Store) => ({
  find(serverId: string | null): DailyChannel | undefined {
    return sql.first('SELECT * FROM dailyChannels WHERE serverId = :serverId', { serverId });
  },

  save(channel: DailyChannel): void {
    sql.run(
      `INSERT OR REPLACE INTO dailyChannels
       VALUES (:serverId, :shardKey, :channelId, :language, :chosenOn, :checkedOn, :postedOn, :liveMessageId)`,
      { ...channel, shardKey: shardKeyOf(channel.serverId) },
    );
  },

  due(shards: Shards, today: string, limit: number): DailyChannel[] {
    return sql.all(
      `SELECT * FROM dailyChannels WHERE channelId IS NOT NULL AND checkedOn < :today AND ${ON_SHARDS} LIMIT :limit`,
      { ...shardValues(shards), today, limit },
    );
  },
});

export const solveTable = ({ sql }: Store) => ({
  add(solve: Solve): void {
    sql.run('INSERT OR IGNORE INTO dailySolves VALUES (:userId, :date, :level, :serverId, :tries)', solve);
    sql.run('INSERT OR IGNORE INTO dailySolvedDays VALUES (:serverId, :date)', solve);
  },

  /** Gentlest first. */
  on(serverId: string, date: string): Solve[] {
    return sql.all('SELECT * FROM dailySolves WHERE (serverId, date) = (:serverId, :date) ORDER BY level', {
      serverId,
      date,
    });
  },

  /** The days before a date on which anyone solved a puzzle, latest first. */
  daysBefore(serverId: string, date: string): string[] {
    return sql.column(
      'SELECT date FROM dailySolvedDays WHERE serverId = :serverId AND date < :date ORDER BY date DESC',
      { serverId, date },
    );
  },

  hasAnySince(serverId: string, date: string): boolean {
    return !!sql.first('SELECT 1 FROM dailySolvedDays WHERE serverId = :serverId AND date >= :date', {
      serverId,
      date,
    });
  },

  /** Of those before a date, or else of all. The days stay. */
  removeSolvers(serverId: string, before: string | null = null): void {
    sql.run('DELETE FROM dailySolves WHERE serverId = :serverId AND (:before IS NULL OR date < :before)', {
      serverId,
      before,
    });
  },

  /** Gives the servers that had them. */
  forget(userId: string): string[] {
    return sql.column('DELETE FROM dailySolves WHERE userId = :userId RETURNING serverId', { userId });
  },
});
