import { settings } from '../src/features/settings/first-page.ts';
import { defineCommand } from '../src/discord/command.ts';

export default defineCommand({
  name: 'settings',
  options: {},
  forManagers: true,
  run: (context) => settings(context),
});
