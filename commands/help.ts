import { defineCommand } from '../src/discord/command.ts';
import { matchesMeant } from '../src/discord/command-target.ts';
import { helpCard } from '../src/features/play/help.ts';
import { gameOption } from './options.ts';

export default defineCommand({
  name: 'help',
  where: 'anywhere',
  options: { game: gameOption },
  run(context, { game }) {
    const [playing] = matchesMeant(context.store, context.origin).matches;
    return context.tell(helpCard(game ?? playing?.game.id ?? 'bomber', context.say));
  },
});
