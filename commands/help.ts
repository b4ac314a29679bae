import { helpCard } from '../src/discord/cards/help.ts';
import { defineCommand } from '../src/discord/command.ts';
import { matchesMeant } from '../src/match/finder.ts';

export default defineCommand({
  name: 'help',
  options: {},
  run(visit) {
    const { guildId, channelId } = visit.interaction;
    const [playing] = matchesMeant(visit.store, guildId, channelId, visit.person.id);
    return visit.tell(helpCard(playing?.game.id ?? 'bomber', visit.say));
  },
});
