import { reminders } from '../src/features/reminders/buttons.ts';
import { defineCommand } from '../src/discord/command.ts';

export default defineCommand({
  name: 'reminders',
  where: 'anywhere',
  options: {},
  run: (context) => reminders(context, 'show'),
});
