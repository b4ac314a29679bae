import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Store } from '../../match/store.ts';
import type { Season, SeasonLength } from './rules.ts';

export interface SeasonSettings {
  readonly length: SeasonLength;
  /** Where the winners are announced. */
  readonly channelId: string | null;
  /** What the champions are given. */
  readonly roleId: string | null;
}

const DEFAULTS: SeasonSettings = { length: 'month', channelId: null, roleId: null };

export const seasonTable = ({ sql }: Store) => ({
  /** The defaults, for the world and for a server that has chosen nothing. */
  settingsOf(serverId: string): SeasonSettings {
    return sql.first('SELECT * FROM seasonSettings WHERE serverId = :serverId', { serverId }) ?? DEFAULTS;
  },

  /** The server must be stored. */
  updateSettings(serverId: string, change: Partial<SeasonSettings>): void {
    sql.run('INSERT OR REPLACE INTO seasonSettings VALUES (:serverId, :length, :channelId, :roleId)', {
      ...this.settingsOf(serverId),
      ...change,
      serverId,
    });
  },

  add(season: Omit<Season, 'id' | 'number' | 'isClosed'>): void {
    sql.run(
      `INSERT INTO seasons (ladderId, number, shardKey, startsAt, endsAt)
       SELECT :ladderId, 1 + count(*), :shardKey, :startsAt, :endsAt FROM seasons WHERE ladderId = :ladderId`,
      season,
    );
  },

  find(id: number): Season | undefined {
    return sql.first('SELECT * FROM seasons WHERE id = :id', { id });
  },

  /** The first that had not ended at a time. */
  runningAt(ladderId: string, time: number): Season | undefined {
    return sql.first(
      'SELECT * FROM seasons WHERE ladderId = :ladderId AND endsAt > :time ORDER BY number LIMIT 1',
      { ladderId, time },
    );
  },

  lastEndedBy(ladderId: string, time: number): Season | undefined {
    return sql.first(
      'SELECT * FROM seasons WHERE ladderId = :ladderId AND endsAt <= :time ORDER BY number DESC LIMIT 1',
      { ladderId, time },
    );
  },

  setEnd(id: number, endsAt: number): void {
    sql.run('UPDATE seasons SET endsAt = :endsAt WHERE id = :id', { id, endsAt });
  },

  /** Those that have ended and not been closed, oldest first. */
  due(shards: Shards, now: number): Season[] {
    return sql.all(
      `SELECT * FROM seasons WHERE NOT isClosed AND endsAt <= :now AND ${ON_SHARDS} ORDER BY endsAt`,
      { ...shardValues(shards), now },
    );
  },

  /** Returns whether it was open. */
  close(id: number): boolean {
    return sql.run('UPDATE seasons SET isClosed = 1 WHERE id = :id AND NOT isClosed', { id }).changes > 0;
  },
});
