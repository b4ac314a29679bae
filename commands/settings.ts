import { defineCommand } from '../src/discord/command.ts';
import { settings } from '../src/features/settings/index.ts';

export default defineCommand({
  name: 'settings',
  options: {},
  forManagers: true,
  run: (context) => settings(context),
});
