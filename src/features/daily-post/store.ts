import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import { tableOf } from '../../db/table.ts';
import type { Store } from '../../match/store.ts';
import type { Solve } from '../puzzle/index.ts';

export interface DailyChannel {
  readonly serverId: string;
  readonly shardKey: number;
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
  ...tableOf<DailyChannel>(sql, 'dailyChannels'),

  due(shards: Shards, today: string, limit: number): DailyChannel[] {
    return sql.all(
      `SELECT * FROM dailyChannels WHERE channelId IS NOT NULL AND checkedOn < :today AND ${ON_SHARDS} LIMIT :limit`,
      { ...shardValues(shards), today, limit },
    );
  },
});

export const solveTable = ({ sql }: Store) => ({
  ...tableOf<Solve>(sql, 'dailySolves'),

  /** Its day is kept for longer, for the server's streak. */
  record(solve: Solve): void {
    this.add(solve);
    tableOf(sql, 'dailySolvedDays').add({ serverId: solve.serverId, date: solve.date });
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

  /** The days stay. */
  removeBefore(serverId: string, date: string): void {
    sql.run('DELETE FROM dailySolves WHERE serverId = :serverId AND date < :date', { serverId, date });
  },
});
