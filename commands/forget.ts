import { askForget } from '../src/features/forget/index.ts';
import { defineCommand } from '../src/discord/command.ts';

export default defineCommand({ name: 'forget', where: 'anywhere', options: {}, run: askForget });
