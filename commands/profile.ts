import { defineCommand, memberOption } from '../src/discord/command.ts';
import { openProfile } from '../src/features/leaderboards/buttons.ts';

export default defineCommand({
  name: 'profile',
  where: 'anywhere',
  options: { player: memberOption },
  run: (context, { player }) => openProfile(context, player ?? context.person),
});
