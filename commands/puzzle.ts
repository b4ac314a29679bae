import { defineCommand } from '../src/discord/command.ts';
import { todaysPuzzle } from '../src/features/puzzle/attempt.ts';
import { showPuzzle } from '../src/features/puzzle/buttons.ts';

export default defineCommand({
  name: 'puzzle',
  where: 'anywhere',
  options: {},
  run: (context) => showPuzzle(context, todaysPuzzle(context.store, context.person.id)),
});
