import { z } from 'zod';
import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Row, Sql } from '../../db/sql.ts';
import { tableOf } from '../../db/table.ts';
import type { Pace } from '../rules/match.ts';

export interface Server {
  /** As Discord gives it. Only community servers can change theirs, so `language` overrides it. */
  locale: string;
  language: string | null;
  /** Where matches may start; everywhere, if empty. */
  allowedChannels: readonly string[];
  pace: Pace;
  threads: boolean;
  pings: boolean;
}

type ServerRow = Row<Omit<Server, 'allowedChannels'>> & { allowedChannels: string };

const CHANNEL_IDS = z.array(z.string());

const DEFAULTS: Server = {
  locale: 'en-US',
  language: null,
  allowedChannels: [],
  pace: 'live',
  threads: true,
  pings: true,
};

export class Servers {
  constructor(private readonly sql: Sql) {}

  /** A server's settings; the defaults, if it has none stored, or outside any server. */
  get(id: string | null): Server {
    const row = this.sql.first<ServerRow>('SELECT * FROM servers WHERE id = :id', { id });
    if (!row) return DEFAULTS;
    return {
      ...row,
      allowedChannels: this.sql.json('servers.allowedChannels', row.allowedChannels, CHANNEL_IDS) ?? [],
      threads: !!row.threads,
      pings: !!row.pings,
    };
  }

  /** Makes sure that a server is stored. If it has removed the bot, the count to its erasure goes on. */
  add(id: string): void {
    if (!this.has(id)) this.update(id);
  }

  has(id: string): boolean {
    return !!this.sql.first('SELECT 1 FROM servers WHERE id = :id', { id });
  }

  /** Only a server that has the bot changes its settings, so this also stops any count to its erasure. */
  update(id: string, change: Partial<Server> = {}): void {
    const server = { ...this.get(id), ...change };
    this.sql.run(
      `INSERT INTO servers (id, locale, language, allowedChannels, pace, threads, pings)
       VALUES (:id, :locale, :language, :allowedChannels, :pace, :threads, :pings)
       ON CONFLICT DO UPDATE SET (locale, language, allowedChannels, pace, threads, pings, removedAt) =
         (:locale, :language, :allowedChannels, :pace, :threads, :pings, NULL)`,
      {
        ...server,
        id,
        allowedChannels: JSON.stringify(server.allowedChannels),
        threads: +server.threads,
        pings: +server.pings,
      },
    );
  }

  /** A feature's own settings, in its table of a row for each server that has chosen any. */
  settingsIn<Settings extends object>(table: string, defaults: Settings) {
    const rows = tableOf<{ serverId: string }>(this.sql, table);
    const of = (serverId: string | null): Settings => ({ ...defaults, ...rows.find({ serverId }) });
    const update = (serverId: string, change: Partial<Settings>) => {
      this.add(serverId);
      rows.save({ ...of(serverId), ...change, serverId });
    };
    return { of, update };
  }

  onShards(shards: Shards): { id: string; removedAt: number | null }[] {
    return this.sql.all(`SELECT id, removedAt FROM servers WHERE ${ON_SHARDS}`, shardValues(shards));
  }

  hasRemovedBot(id: string | null): boolean {
    return !!this.sql.first('SELECT 1 FROM servers WHERE id = :id AND removedAt IS NOT NULL', { id });
  }

  setRemovedAt(id: string, removedAt: number | null): void {
    this.sql.run('UPDATE servers SET removedAt = :removedAt WHERE id = :id', { id, removedAt });
  }

  /** One of the servers that removed the bot before a time. */
  removedBefore(time: number, shards: Shards): string | undefined {
    return this.sql.column<string>(
      `SELECT id FROM servers WHERE removedAt < :time AND ${ON_SHARDS} LIMIT 1`,
      {
        ...shardValues(shards),
        time,
      },
    )[0];
  }

  remove(id: string): void {
    this.sql.run('DELETE FROM servers WHERE id = :id', { id });
  }
}
