import { defineCommand } from '../src/discord/command.ts';
import { showLessons } from '../src/features/learn/index.ts';
import { gameOption } from './options.ts';

export default defineCommand({
  name: 'learn',
  where: 'anywhere',
  options: { game: gameOption },
  reopens: true,
  run: (context, { game }) => showLessons(context, game),
});
