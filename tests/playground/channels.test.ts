import { once } from 'node:events';
import { expect, test } from 'vitest';
import { until } from '../e2e/support/until.ts';
import { call, connect, openWithToyBot, png } from './toy-bot.ts';

const file = (name) => ({ attachment: png(), name });

test('attachments are replaced, kept, added to or cleared', async () => {
  const { ann, channel, client } = await openWithToyBot();
  const message = await channel.send({ content: 'Board', files: [file('a.png')] });
  const names = () => ann.messages[0].pictures.map(({ name }) => name);
  await message.edit({ files: [file('b.png')] });
  const edited = await message.edit('Words only');
  expect(names()).toEqual(['b.png']);
  expect((await fetch(message.attachments.first().url)).status).toBe(404);
  expect((await fetch(edited.attachments.first().url)).status).toBe(200);
  await client.rest.patch(`/channels/${channel.id}/messages/${message.id}`, {
    body: {},
    files: [{ name: 'c.png', data: png() }],
  });
  expect(names()).toEqual(['b.png', 'c.png']);
  await message.edit({ attachments: [] });
  expect(names()).toEqual([]);
});

test('an enforced nonce makes a retry harmless', async () => {
  const { ann, channel, traffic } = await openWithToyBot();
  const send = () => channel.send({ content: 'Once', nonce: 'n1', enforceNonce: true });
  traffic.drop('send', 'after');
  await expect(send()).rejects.toThrow();
  traffic.fail('send', 500);
  traffic.fail('send', 429);
  expect((await send()).id).toBe(ann.messages[0].id);
  expect(ann.messages).toHaveLength(1);
  expect(traffic.requests('send').map(({ status }) => status)).toEqual([undefined, 500, 429, 200]);
});

test('a held request is overtaken', async () => {
  const { ann, channel, traffic, receive } = await openWithToyBot();
  const held = traffic.hold('send');
  const slow = channel.send('Slow');
  await held.arrived;
  await (await receive(() => ann.command('play')))[0].reply('Quick');
  held.release();
  await slow;
  expect(ann.messages.map(({ text }) => text)).toEqual(['Quick', 'Slow']);
});

test('only new messages ping, and only whom they allow', async () => {
  const { ann, bob, channel, pings, world, server } = await openWithToyBot();
  world.members.grantBot(server, ['MentionEveryone']);
  const content = `${ann.mention} ${bob.mention} @everyone`;
  await (await channel.send({ content, allowedMentions: { parse: [] } })).edit(content);
  await channel.send({ content, allowedMentions: { users: [bob.id] } });
  await channel.send(content);
  expect(pings.map(({ who }) => who)).toEqual([bob.id, ann.id, bob.id, 'everyone']);
});

test('chat is reported without its words, and so is a deletion', async () => {
  const { ann, channel, login, world } = await openWithToyBot();
  const listener = await connect(login, { intents: ['Guilds', 'GuildMessages'] });
  const chat = ann.say('Hello');
  expect(await once(listener, 'messageCreate')).toMatchObject([{ id: chat.id, content: '' }]);
  expect(channel.messages.cache.size).toBe(0);
  expect((await channel.fetch()).lastMessageId).toBe(chat.id);
  world.deleteMessage(chat);
  expect(await once(listener, 'messageDelete')).toMatchObject([{ id: chat.id }]);
  world.purge(ann.channel, [ann.say('One'), ann.say('Two')]);
  expect([(await once(listener, 'messageDeleteBulk'))[0].size, ann.messages]).toEqual([2, []]);
});

test('REST, the cache and interactions agree on permissions', async () => {
  const { ann, channel, client, world, general, receive } = await openWithToyBot();
  world.denyBot(general, ['AttachFiles']);
  const [command] = await receive(() => ann.command('play'));
  expect(command.appPermissions.missing(['AttachFiles', 'SendMessages'])).toEqual(['AttachFiles']);
  expect(channel.permissionsFor(client.user).bitfield).toBe(command.appPermissions.bitfield);
  await command.reply({ files: [file('a.png')] });
  await expect(channel.send({ files: [file('a.png')] })).rejects.toMatchObject({ code: 50013 });
  world.denyBot(general, ['ViewChannel']);
  await expect(channel.send('Hello')).rejects.toMatchObject({ code: 50001 });
  world.denyBot(general, []);
  await expect(channel.send({ files: [file('a.png')] })).resolves.toBeDefined();
});

test('an old message takes three edits in six seconds, and a deleted one none', async () => {
  const discord = await openWithToyBot();
  const { ann, channel, world, advanceClock } = discord;
  const message = await channel.send('Board');
  advanceClock(61 * 60_000);
  for (const text of ['One', 'Two', 'Three']) await message.edit(text);
  const refused = await call(discord, 'PATCH', `/channels/${channel.id}/messages/${message.id}`, {
    content: 'Old',
  });
  expect([refused.status, (await refused.json()).code]).toEqual([429, 30046]);
  advanceClock(6000);
  await message.edit('Four');
  world.deleteMessage(ann.messages[0]);
  await expect(message.edit('Gone')).rejects.toMatchObject({ code: 10008 });
});

test('a thread is archived, reopened, locked and deleted', async () => {
  const { channel, client, world, threads, general } = await openWithToyBot();
  const starter = await channel.send('Match');
  const thread = await starter.startThread({ name: 'Match' });
  expect(thread.id).toBe(starter.id);
  await expect(channel.threads.create({ name: 'Again', startMessage: starter })).rejects.toMatchObject({
    code: 160004,
  });
  world.denyBot(general, ['SendMessages']);
  const board = await thread.send('Board');
  await thread.setArchived(true);
  await expect(board.edit('No')).rejects.toMatchObject({ code: 50083 });
  await thread.send('Wake up');
  await board.edit('Yes');
  world.updateThread(threads()[0], { archived: true, locked: true });
  await expect(thread.setArchived(false)).rejects.toMatchObject({ code: 160005 });
  await expect(thread.send('No')).rejects.toMatchObject({ code: 160005 });
  world.deleteChannel(threads()[0]);
  await expect(thread.send('No')).rejects.toMatchObject({ code: 10003 });
  await until(() => !client.channels.cache.has(thread.id));
});
