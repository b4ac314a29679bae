import { defineCommand } from '../src/discord/command.ts';
import { askForget } from '../src/features/forget/index.ts';

export default defineCommand({ name: 'forget', where: 'anywhere', options: {}, run: askForget });
