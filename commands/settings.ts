import { defineCommand } from '../src/discord/command.ts';
import { showSettings } from '../src/features/settings/index.ts';

export default defineCommand({
  name: 'settings',
  options: {},
  forManagers: true,
  run: (context) => showSettings(context),
});
