import type { Store } from '../../match/store.ts';

export interface AnnouncementSettings {
  readonly resultsChannelId: string | null;
  /** The role that a lobby may ping. */
  readonly lobbyRoleId: string | null;
  readonly roleCalledAt: number;
}

const NONE: AnnouncementSettings = { resultsChannelId: null, lobbyRoleId: null, roleCalledAt: 0 };

/** Where each server wants to hear of results, and whom its lobbies may call. */
export const announcementTable = ({ servers }: Store) => servers.settingsIn('announcements', NONE);
