import { defineCommand } from '../src/discord/command.ts';
import { showReminders } from '../src/features/reminders/index.ts';

export default defineCommand({
  name: 'reminders',
  where: 'anywhere',
  options: {},
  run: (context) => showReminders(context, 'show'),
});
