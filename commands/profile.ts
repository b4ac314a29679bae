import { openProfile } from '../src/features/leaderboards/buttons.ts';
import { defineCommand, memberOption } from '../src/discord/command.ts';

export default defineCommand({
  name: 'profile',
  where: 'anywhere',
  options: { player: memberOption },
  run: (context, { player }) => openProfile(context, player ?? context.person),
});
