import type { Sql } from '../../db/sql.ts';
import type { Servers } from '../../match/sql/servers.ts';
import type { Store } from '../../match/store.ts';

export interface AnnouncementSettings {
  readonly resultsChannelId: string | null;
  /** The role that a lobby may ping. */
  readonly lobbyRoleId: string | null;
  readonly roleCalledAt: number;
}

const NONE: AnnouncementSettings = { resultsChannelId: null, lobbyRoleId: null, roleCalledAt: 0 };

export const announcementTable = (store: Store) => new Announcements(store.sql, store.servers);

/** Where each server wants to hear of results, and whom its lobbies may call. */
class Announcements {
  constructor(
    private readonly sql: Sql,
    private readonly servers: Servers,
  ) {}

  of(serverId: string | null): AnnouncementSettings {
    return this.sql.first('SELECT * FROM announcements WHERE serverId = :serverId', { serverId }) ?? NONE;
  }

  update(serverId: string, change: Partial<AnnouncementSettings>): void {
    this.servers.add(serverId);
    this.sql.run(
      'INSERT OR REPLACE INTO announcements VALUES (:serverId, :resultsChannelId, :lobbyRoleId, :roleCalledAt)',
      { ...this.of(serverId), ...change, serverId },
    );
  }
}
