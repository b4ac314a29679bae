import { defineCommand } from '../src/discord/command.ts';
import { typeResignation } from '../src/features/play/orders/typed.ts';

export default defineCommand({ name: 'resign', where: 'anywhere', options: {}, run: typeResignation });
