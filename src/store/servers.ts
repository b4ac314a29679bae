import type { Server } from './records.ts';
import { ON_SHARDS, type Row, type Shards, type Sql, shardValues } from './sql.ts';

type ServerRow = Row<Omit<Server, 'allowedChannels'>> & { allowedChannels: string };

const DEFAULTS: Omit<Server, 'id'> = {
  locale: 'en-US',
  language: null,
  allowedChannels: [],
  pace: 'live',
  threads: true,
  pings: true,
};

/** Few enough rows that deleting them holds up no tap. */
const PURGE_BATCH = 200;

export class Servers {
  constructor(private readonly sql: Sql) {}

  /** A server's settings; the defaults, if it has none stored. */
  get(id: string): Server {
    const row = this.sql.first<ServerRow>('SELECT * FROM servers WHERE id = :id', { id });
    if (!row) return { ...DEFAULTS, id };
    return {
      ...row,
      allowedChannels: JSON.parse(row.allowedChannels),
      threads: !!row.threads,
      pings: !!row.pings,
    };
  }

  update(id: string, change: Partial<Server>): void {
    const server = { ...this.get(id), ...change };
    this.sql.run(
      `INSERT INTO servers (id, locale, language, allowedChannels, pace, threads, pings)
       VALUES (:id, :locale, :language, :allowedChannels, :pace, :threads, :pings)
       ON CONFLICT DO UPDATE SET (locale, language, allowedChannels, pace, threads, pings, removedAt) =
         (:locale, :language, :allowedChannels, :pace, :threads, :pings, NULL)`,
      {
        ...server,
        allowedChannels: JSON.stringify(server.allowedChannels),
        threads: +server.threads,
        pings: +server.pings,
      },
    );
  }

  onShards(shards: Shards): { id: string; removedAt: number | null }[] {
    return this.sql.all(`SELECT id, removedAt FROM servers WHERE ${ON_SHARDS}`, shardValues(shards));
  }

  setRemovedAt(id: string, removedAt: number | null): void {
    this.sql.run('UPDATE servers SET removedAt = :removedAt WHERE id = :id', { id, removedAt });
  }

  /** Deletes a batch of what is kept about one server removed before `time`. Repeat until nothing is left. */
  purgeRemovedBefore(time: number, shards: Shards): void {
    const [id] = this.sql.column<string>(
      `SELECT id FROM servers WHERE removedAt < :time AND ${ON_SHARDS} LIMIT 1`,
      {
        ...shardValues(shards),
        time,
      },
    );
    if (!id) return;
    const steps = [
      `DELETE FROM matches WHERE serverId = :id LIMIT ${PURGE_BATCH}`,
      `DELETE FROM skills WHERE serverId = :id LIMIT ${PURGE_BATCH}`,
      'DELETE FROM servers WHERE id = :id',
    ];
    steps.some((step) => this.sql.run(step, { id }).changes > 0);
  }
}
