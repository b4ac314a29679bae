import type { Store } from '../../match/store.ts';

export interface AnnouncementSettings {
  readonly resultsChannelId: string | null;
  /** The role that a lobby may ping. */
  readonly lobbyRoleId: string | null;
  readonly roleCalledAt: number;
}

const NONE: AnnouncementSettings = { resultsChannelId: null, lobbyRoleId: null, roleCalledAt: 0 };

/** Where each server wants to hear of results, and whom its lobbies may call. */
export const announcementTable = ({ sql, servers }: Store) => ({
  of(serverId: string | null): AnnouncementSettings {
    return sql.first('SELECT * FROM announcements WHERE serverId = :serverId', { serverId }) ?? NONE;
  },

  update(serverId: string, change: Partial<AnnouncementSettings>): void {
    servers.add(serverId);
    sql.run(
      'INSERT OR REPLACE INTO announcements VALUES (:serverId, :resultsChannelId, :lobbyRoleId, :roleCalledAt)',
      { ...this.of(serverId), ...change, serverId },
    );
  },
});
