// When things start: times as people type them, weekly repeats, reminders, and a server's time zone.
import type { Feature } from '../../discord/feature.ts';
import { timeZonePage } from './settings-page.ts';

export {
  checkOrganiser,
  readSchedule,
  type Schedule,
  type ScheduleWishes,
  scheduleOptions,
  suggestStarts,
} from './options.ts';
export { LATEST_START, REMINDER_LEAD, reminderDueAt, withRolePing } from './reminder.ts';

export { nextWeekly, WEEKLY, type Weekly, weeklyFrom } from './weekly.ts';

export const schedule: Feature = { settingsPages: { timeZone: timeZonePage } };
