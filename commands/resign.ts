import { defineCommand } from '../src/discord/command.ts';
import { resignCommand } from '../src/features/play/index.ts';

export default defineCommand({ name: 'resign', where: 'anywhere', options: {}, run: resignCommand });
