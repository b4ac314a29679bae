import { defineCommand, memberOption } from '../src/discord/command.ts';
import { openProfile } from '../src/features/profile/index.ts';

export default defineCommand({
  name: 'profile',
  where: 'anywhere',
  reopens: true,
  options: { player: memberOption },
  run: (context, { player }) => openProfile(context, player ?? context.person),
});
