import { expect, test } from 'vitest';
import { button, connect, openWithToyBot, refusal, row } from './toy-bot.ts';

test('a direct message brings a user and no member, on shard 0', async () => {
  const { ann, login, receive } = await openWithToyBot();
  const other = await connect(login, { shards: [1], shardCount: 2 });
  const strays = [];
  other.on('interactionCreate', (it) => strays.push(it));
  expect(ann.direct.commands).toEqual(['play', 'move', 'event create', 'event list']);
  const [command, seen] = await receive(() => ann.direct.command('play'));
  expect(command).toMatchObject({
    context: 1,
    guildId: null,
    member: null,
    guildLocale: null,
    user: { id: ann.id },
  });
  await command.reply('Hello');
  await (await command.user.createDM()).messages.edit((await seen).id, 'Edited');
  expect([(await seen).now.text, strays]).toEqual(['Edited', []]);
});

test('direct messages can be closed, and need a shared server', async () => {
  const { ann, bob, cat, client, world, server } = await openWithToyBot();
  bob.user.acceptsDirectMessages = false;
  world.members.remove(server, cat.user);
  await client.users.send(ann.id, 'Your turn');
  expect(ann.direct.messages).toMatchObject([{ text: 'Your turn' }]);
  expect(await refusal(client.users.send(bob.id, 'No'))).toBe(50007);
  expect(await refusal(client.users.send(cat.id, 'No'))).toBe(50278);
});

test('where only a user installed the app, it has tokens and five follow-ups', async () => {
  const { ann, bob, client, world, receive, addServerWithoutBot } = await openWithToyBot();
  const channel = addServerWithoutBot('Abroad');
  const group = world.addGroupChat('Friends', [ann.user, bob.user]);
  ann.user.installedApp = true;
  expect([ann.in(channel).commands, ann.in(group).commands, bob.in(channel).commands]).toEqual([
    ['play'],
    ['play'],
    [],
  ]);
  const [command, seen] = await receive(() => ann.in(channel).command('play'));
  expect([
    command.guild,
    command.authorizingIntegrationOwners[0],
    command.authorizingIntegrationOwners[1],
  ]).toEqual([null, undefined, ann.id]);
  await command.reply({ content: 'Board', components: [row(button('up'))] });
  for (let count = 0; count < 5; count++) await command.followUp('More');
  expect(await refusal(command.followUp('Too many'))).toBe(40094);
  expect(await refusal(client.rest.get(`/channels/${channel.id}`))).toBe(50001);
  const board = await seen;
  const [tap] = await receive(() => bob.tap(board, 'up'));
  await tap.deferUpdate();
  await tap.editReply('Moved');
  expect(board.now).toMatchObject({ text: 'Moved', isPrivate: false });

  world.deny(channel, channel.server.everyone, ['UseExternalApps']);
  const [muted, answer] = await receive(() => ann.in(channel).command('play'));
  await muted.reply('Public');
  expect((await answer).isPrivate).toBe(true);
  expect((await receive(() => ann.in(group).command('play')))[0].context).toBe(2);
});

test('a role is given only with Manage Roles, from above, to a member', async () => {
  const { ann, bob, world, server, channel } = await openWithToyBot();
  const { members } = channel.guild;
  const [low, high] = [
    world.members.addRole(server, 'Low'),
    world.members.addRole(server, 'High', { aboveBot: true }),
  ];
  const give = (person, role) => members.addRole({ user: person.id, role: role.id });
  expect(await refusal(give(bob, low))).toBe(50013);
  world.members.grantBot(server, ['ManageRoles']);
  await give(bob, low);
  expect((await members.fetch({ user: bob.id, force: true })).roles.cache.has(low.id)).toBe(true);
  await members.removeRole({ user: bob.id, role: low.id });
  expect(bob.roles).toEqual([]);
  expect(await refusal(give(bob, high))).toBe(50013);
  world.members.remove(server, ann.user);
  expect([await refusal(give(ann, low)), await refusal(members.fetch(ann.id))]).toEqual([10007, 10007]);
  world.members.rejoin(server, ann.user);
  await give(ann, low);
  world.members.deleteRole(server, low);
  expect(await refusal(give(bob, low))).toBe(10011);
});

test('a role is pinged only if it is mentionable, or the bot may mention everyone', async () => {
  const { world, server, channel, pings } = await openWithToyBot();
  const [open, shut] = [true, false].map((mentionable) =>
    world.members.addRole(server, 'Role', { mentionable }),
  );
  const content = `<@&${open.id}> <@&${shut.id}> @here`;
  await channel.send(content);
  world.members.grantBot(server, ['MentionEveryone']);
  await channel.send(content);
  expect(pings.map(({ who }) => who)).toEqual([open.id, open.id, shut.id, 'here']);
});

test('subcommands, with users as options, and roles and users in selects', async () => {
  const { bob, cat, world, server, receive } = await openWithToyBot();
  const role = world.members.addRole(server, 'Hosts', { permissions: ['ManageEvents'] });
  await expect(bob.command('event list')).rejects.toThrow('no command');
  world.members.setRole(server, bob.user, role);
  const [command, seen] = await receive(() => bob.type('/event create @cat'));
  const { options } = command;
  expect([options.getSubcommand(), options.getUser('rival').id]).toEqual(['create', cat.id]);
  await command.reply({
    components: [row({ type: 6, custom_id: 'role' }), row({ type: 5, custom_id: 'user' })],
  });
  const card = await seen;
  expect((await receive(() => bob.select(card, [role])))[0].roles.first().name).toBe('Hosts');
  expect((await receive(() => bob.select(card, [cat])))[0].members.first().displayName).toBe('Cat');
});

test('a modal is filled in, and its answer may update the message that opened it', async () => {
  const { ann, channel, receive } = await openWithToyBot();
  await channel.send({ content: 'Settings', components: [row(button('zone'))] });
  const card = await ann.sees('Settings');
  const [tap, opened] = await receive(() => ann.tap(card, 'zone'));
  const input = { type: 4, style: 1, custom_id: 'name', max_length: 12 };
  await tap.showModal({
    custom_id: 'form',
    title: 'Zone',
    components: [{ type: 18, label: 'Name', component: input }],
  });
  const form = await opened;
  await expect(ann.submit(form, {})).rejects.toThrow('required');
  await expect(ann.submit(form, { Name: 'x'.repeat(13) })).rejects.toThrow('not a valid value');
  const [submitted] = await receive(() => ann.submit(form, { Name: 'Paris' }));
  await submitted.update(submitted.fields.getTextInputValue('name'));
  expect(card.now.text).toBe('Paris');
});
