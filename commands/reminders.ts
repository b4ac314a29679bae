import { defineCommand } from '../src/discord/command.ts';
import { reminders } from '../src/features/reminders/index.ts';

export default defineCommand({
  name: 'reminders',
  where: 'anywhere',
  options: {},
  run: (context) => reminders(context, 'show'),
});
