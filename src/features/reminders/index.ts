import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { showReminders } from './buttons.ts';
import { customId, menuButtons } from './cards.ts';
import { sendReminders } from './send.ts';
import { reminderTable } from './store.ts';

export { showReminders };

export const reminders: Feature = {
  buttons: handleButtons(customId, { reminders: showReminders }),
  chores: [sendReminders],
  menuButtons,
  forget: (store, userId) => reminderTable(store).remove({ userId }),
};
