import { defineCommand } from '../src/discord/command.ts';
import { showPuzzle } from '../src/features/puzzle/index.ts';

export default defineCommand({
  name: 'puzzle',
  where: 'anywhere',
  options: {},
  reopens: true,
  run: showPuzzle,
});
