import { z } from 'zod';
import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Row, Sql } from '../../db/sql.ts';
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
  /** Whether its members meet only each other, and no strangers. */
  ownQueue: boolean;
  /** In which the times that its members type are read, such as `Europe/Paris`. */
  timeZone: string;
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
  ownQueue: false,
  timeZone: 'UTC',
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
      ownQueue: !!row.ownQueue,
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
      `INSERT INTO servers (id, locale, language, allowedChannels, pace, threads, pings, ownQueue, timeZone)
       VALUES (:id, :locale, :language, :allowedChannels, :pace, :threads, :pings, :ownQueue, :timeZone)
       ON CONFLICT DO UPDATE SET (locale, language, allowedChannels, pace, threads, pings, ownQueue, timeZone, removedAt) =
         (:locale, :language, :allowedChannels, :pace, :threads, :pings, :ownQueue, :timeZone, NULL)`,
      {
        ...server,
        id,
        allowedChannels: JSON.stringify(server.allowedChannels),
        threads: +server.threads,
        pings: +server.pings,
        ownQueue: +server.ownQueue,
      },
    );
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
