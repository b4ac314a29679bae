import { defineCommand } from '../src/discord/command.ts';
import { find } from '../src/features/queue/index.ts';
import { gameOption, paceOption } from './options.ts';

export default defineCommand({
  name: 'find',
  where: 'anywhere',
  options: { game: gameOption, pace: paceOption },
  run: (context, { game = 'bomber', pace }) => find(context, game, pace),
});
