import { helpCard } from '../src/discord/cards/help.ts';
import { defineCommand } from '../src/discord/command.ts';
import { matchesMeant } from '../src/match/finder.ts';
import { gameOption } from './options.ts';

export default defineCommand({
  name: 'help',
  options: { game: gameOption },
  run(visit, { game }) {
    const { guildId, channelId } = visit.interaction;
    const [playing] = matchesMeant(visit.store, guildId, channelId, visit.person.id);
    return visit.tell(helpCard(game ?? playing?.game.id ?? 'bomber', visit.say));
  },
});
