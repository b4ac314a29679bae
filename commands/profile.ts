import { profileCard } from '../src/discord/cards/profile.ts';
import { defineCommand, memberOption } from '../src/discord/command.ts';

export default defineCommand({
  name: 'profile',
  options: { player: memberOption },
  run: (visit, { player }) =>
    visit.announce(profileCard(visit.store, visit.interaction.guildId, player ?? visit.person, visit.say)),
});
