import { existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { addGuests } from './guests/guests.ts';
import { keepSaved, restore } from './saving/folder.ts';
import type { World } from './world/world.ts';

/** Turns a bare stand-in’s world into the playground, which is kept across restarts beside the bot's database. */
export function setUpPlayground(world: World, databasePath: string, warn: (error: unknown) => void): void {
  furnish(world);
  const folder = join(dirname(databasePath), 'playground-messages');
  // The buttons of old boards would act on a new database's matches of the same numbers.
  if (existsSync(databasePath)) restore(world, folder, warn);
  else rmSync(folder, { recursive: true, force: true });
  keepSaved(world, folder, warn);
}

/** Ids follow from the order of these calls, and are stored. Add new ones last. */
function furnish(world: World): void {
  const users = [...world.users.values()];
  world.addChannel(world.addServer('Café', 'fr'), 'général');
  for (const server of world.servers.values()) {
    server.joinedAt = world.now();
    world.members.grantBot(server, ['ManageRoles']);
    world.members.addRole(server, 'Champion');
    const players = world.members.addRole(server, 'Players', { mentionable: true });
    for (const user of users) world.members.setRole(server, user, players);
  }
  for (const user of users) {
    user.installedApp = true;
    world.directChannel(user);
  }
  world.addGroupChat('Friends', users);
  addGuests(world);
}
