import { once } from 'node:events';
import { Collection, Events, RESTEvents } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../src/discord/gateway/client.ts';
import { openDiscord } from '../e2e/support/discord.ts';

test('idle direct messages and archived threads leave memory, and come back with their next command', async () => {
  const { login, world, server, general, ann } = await openDiscord();
  const client = createClient(login.apiUrl, { ids: [0], count: 1 });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(login.token)]);
  await client.application.commands.set([{ name: 'where', description: 'Names the channel' }]);
  client.on(Events.InteractionCreate, (command) => command.reply(`${command.channel?.id}`));

  const [active, archived] = ['active', 'archived'].map((name) => world.addThread(general, name));
  world.updateThread(archived, { archived: true });
  const direct = ann.direct.channel;
  await ann.direct.command('where');
  const guild = client.guilds.cache.get(server.id);
  const caches = [client.channels, guild.channels, guild.channels.cache.get(general.id).threads];
  const held = () =>
    [general, active, archived, direct].filter(({ id }) => caches.some(({ cache }) => cache.has(id)));
  const sweep = () => client.rest.emit(RESTEvents.HandlerSweep, new Collection());
  const idsOf = (channels) => channels.map(({ id }) => id);

  expect(held()).toHaveLength(4);
  sweep();
  expect(idsOf(held()), 'an answer may still be on its way').toEqual(idsOf([general, active, direct]));
  sweep();
  expect(idsOf(held())).toEqual(idsOf([general, active]));

  expect((await ann.direct.command('where')).text).toBe(direct.id);
  world.updateThread(archived, { archived: false });
  expect((await ann.in(archived).command('where')).text).toBe(archived.id);
});
