import { defineCommand } from '../src/discord/command.ts';
import { listMatches } from '../src/features/matches/index.ts';

export default defineCommand({
  name: 'matches',
  where: 'anywhere',
  options: {},
  run: (context) => listMatches(context, 0),
});
