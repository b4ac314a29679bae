import { showPuzzle } from '../src/discord/actions/puzzle.ts';
import { defineCommand } from '../src/discord/command.ts';
import { todaysPuzzle } from '../src/puzzle/attempt.ts';

export default defineCommand({
  name: 'puzzle',
  options: {},
  run: (visit) => showPuzzle(visit, todaysPuzzle(visit.store, visit.person.id)),
});
