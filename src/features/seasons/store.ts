import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Store } from '../../match/store.ts';
import { ratingTable } from '../ratings/index.ts';
import type { Season, SeasonLength } from './rules.ts';
import { seasonKey } from './rules.ts';

export interface SeasonSettings {
  readonly length: SeasonLength;
  /** Where the winners are announced. */
  readonly channelId: string | null;
  /** What the champions are given. */
  readonly roleId: string | null;
}

const DEFAULTS: SeasonSettings = { length: 'month', channelId: null, roleId: null };

export function seasonTable(store: Store) {
  const { sql, servers } = store;
  const settings = servers.settingsIn('seasonSettings', DEFAULTS);
  const first = (condition: string, values: object) =>
    sql.first<Season>(`SELECT * FROM seasons WHERE ${condition} LIMIT 1`, values);

  /** Tells the leaderboards too. Returns whether it changed a season. Needs a transaction. */
  function write(text: string, values: object): boolean {
    const season = sql.first<Season>(`${text} RETURNING *`, values);
    if (!season) return false;
    const { ladderId, endsAt, isClosed } = season;
    ratingTable(store).savePeriod({ ladderId, period: seasonKey(season), endsAt, isClosed });
    return true;
  }

  return {
    /** The defaults, for the world and for a server that has chosen nothing. */
    settingsOf: settings.of,
    updateSettings: settings.update,

    add: (season: Omit<Season, 'id' | 'number' | 'isClosed'>) =>
      write(
        `INSERT INTO seasons (ladderId, number, shardKey, startsAt, endsAt)
         SELECT :ladderId, 1 + count(*), :shardKey, :startsAt, :endsAt FROM seasons WHERE ladderId = :ladderId`,
        season,
      ),

    setEnd: (id: number, endsAt: number) =>
      write('UPDATE seasons SET endsAt = :endsAt WHERE id = :id', { id, endsAt }),

    /** Returns whether it was open. */
    close: (id: number) => write('UPDATE seasons SET isClosed = 1 WHERE id = :id AND NOT isClosed', { id }),

    find: (id: number) => first('id = :id', { id }),

    /** The first that had not ended at a time. */
    runningAt: (ladderId: string, time: number) =>
      first('ladderId = :ladderId AND endsAt > :time ORDER BY number', { ladderId, time }),

    lastEndedBy: (ladderId: string, time: number) =>
      first('ladderId = :ladderId AND endsAt <= :time ORDER BY number DESC', { ladderId, time }),

    /** Those that have ended and not been closed, oldest first. */
    due(shards: Shards, now: number): Season[] {
      return sql.all(
        `SELECT * FROM seasons WHERE NOT isClosed AND endsAt <= :now AND ${ON_SHARDS} ORDER BY endsAt`,
        { ...shardValues(shards), now },
      );
    },
  };
}
