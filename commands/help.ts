import { defineCommand } from '../src/discord/command.ts';
import { helpCommand } from '../src/features/play/index.ts';
import { gameOption } from './options.ts';

export default defineCommand({
  name: 'help',
  where: 'anywhere',
  options: { game: gameOption },
  run: (context, { game }) => helpCommand(context, game),
});
