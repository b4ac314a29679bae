import { announcementsPage } from '../../features/announcements/settings-page.ts';
import { leaderboardsPage } from '../../features/leaderboards/settings-page.ts';
import type { SettingsPage } from './page.ts';
import { queuePage } from '../../features/queue/settings-page.ts';
import { seasonsPage } from '../../features/seasons/settings-page.ts';
import { timeZonePage } from '../../features/tournament/times/settings-page.ts';

/** The pages of /settings after the first. Buttons carry these names, so a released one never changes. */
export const SETTINGS_PAGES: Readonly<Record<string, SettingsPage>> = {
  queue: queuePage,
  announcements: announcementsPage,
  seasons: seasonsPage,
  leaderboards: leaderboardsPage,
  timeZone: timeZonePage,
};
