import { defineCommand } from '../src/discord/command.ts';
import { hintCommand } from '../src/features/play/index.ts';

export default defineCommand({
  name: 'hint',
  where: 'anywhere',
  options: {},
  run: hintCommand,
});
