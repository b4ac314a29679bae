import { settings } from '../src/discord/actions/settings.ts';
import { defineCommand } from '../src/discord/command.ts';

export default defineCommand({
  name: 'settings',
  options: {},
  forManagers: true,
  run: (visit) => settings(visit),
});
