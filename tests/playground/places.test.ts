import { once } from 'node:events';
import { ChannelType } from 'discord.js';
import { expect, test } from 'vitest';
import { until } from '../e2e/support/until.ts';
import { button, openWithToyBot, png, refusal, row } from './toy-bot.ts';

test('a private thread sends interactions, but is closed to the bot until it is mentioned', async () => {
  const { ann, bob, world, general, client, receive, botUser } = await openWithToyBot();
  const thread = world.addThread(general, 'Secret', { isPrivate: true, owner: ann.user });
  const [command] = await receive(() => ann.in(thread).command('play'));
  await command.reply('Answers work');
  expect(await refusal(client.rest.get(`/channels/${thread.id}`))).toBe(50001);
  await expect(bob.in(thread).command('play')).rejects.toThrow('cannot see');
  ann.in(thread).say(`<@${botUser.id}>`);
  await (await client.channels.fetch(thread.id)).send(bob.mention);
  expect(bob.in(thread).say('In').text).toBe('In');
});

test('nobody taps in a locked thread, and the bot renames only its own', async () => {
  const { ann, world, general, client } = await openWithToyBot();
  const thread = world.addThread(general, 'Ann’s', { owner: ann.user });
  const cached = await client.channels.fetch(thread.id);
  await cached.send({ components: [row(button('up'))] });
  expect(await refusal(cached.setName('Mine'))).toBe(50013);
  world.updateThread(thread, { archived: true });
  await cached.setArchived(false);
  world.updateThread(thread, { locked: true });
  await expect(ann.tap(ann.in(thread).messages[0], 'up')).rejects.toThrow('locked');
  const own = world.addThread(general, 'Old');
  await (await client.channels.fetch(own.id)).setName('New');
  expect(own.name).toBe('New');
});

test('each kind of channel has its own rules', async () => {
  const { ann, world, server, client } = await openWithToyBot();
  const add = async (kind) => {
    const channel = world.addChannel(server, kind, kind);
    return [await until(() => client.channels.cache.get(channel.id)), channel];
  };
  for (const kind of ['voice', 'stage']) {
    const [cached, channel] = await add(kind);
    const { id } = await cached.send('Hello');
    const start = client.rest.post(`/channels/${channel.id}/messages/${id}/threads`, {
      body: { name: 'No' },
    });
    expect(await refusal(start)).toBe(50024);
    world.denyBot(channel, ['Connect']);
    expect(await refusal(cached.send('Hello'))).toBe(50001);
  }
  for (const kind of ['forum', 'media']) {
    const [, channel] = await add(kind);
    const body = { content: 'No' };
    expect(await refusal(client.rest.post(`/channels/${channel.id}/messages`, { body }))).toBe(50008);
    await expect(ann.in(channel).command('play')).rejects.toThrow('permission');
  }
  const [news] = await add('announcement');
  expect((await (await news.send('News')).startThread({ name: 'News' })).type).toBe(
    ChannelType.AnnouncementThread,
  );
});

test('a member who cannot write in threads can tap there, but not type', async () => {
  const { ann, bob, world, general, client, receive } = await openWithToyBot();
  const thread = world.addThread(general, 'Match');
  await (await client.channels.fetch(thread.id)).send({ components: [row(button('up'))] });
  world.deny(general, bob.user, ['SendMessagesInThreads']);
  await expect(bob.in(thread).command('play')).rejects.toThrow('permission');
  const [tap] = await receive(() => bob.tap(ann.in(thread).messages[0], 'up'));
  expect(tap.memberPermissions.missing(['SendMessages', 'SendMessagesInThreads'])).toEqual([
    'SendMessagesInThreads',
  ]);
  expect(tap.channel.permissionsFor(tap.member).bitfield).toBe(tap.memberPermissions.bitfield);
});

test('a time-out stops a member, and the bot, whose permissions do not show it', async () => {
  const { ann, bob, world, server, channel, receive, botUser } = await openWithToyBot();
  world.members.timeOut(server, bob.user);
  await expect(bob.command('play')).rejects.toThrow('time-out');
  world.members.timeOut(server, botUser);
  const [command] = await receive(() => ann.command('play'));
  expect(command.appPermissions.has('SendMessages')).toBe(true);
  expect(command.guild.members.me.isCommunicationDisabled()).toBe(true);
  expect(await refusal(channel.send('Hello'))).toBe(50013);
  world.members.timeOut(server, botUser, false);
  await channel.send('Hello');
});

test('only a Community server has a language', async () => {
  const { ann, world, server, client, receive } = await openWithToyBot();
  const [before] = await receive(() => ann.command('play'));
  expect([before.guildLocale, before.guild.features]).toEqual(['en-US', []]);
  world.setServerLocale(server, 'fr');
  const [, guild] = await once(client, 'guildUpdate');
  expect([guild.preferredLocale, guild.features, guild.channels.cache.size]).toEqual([
    'fr',
    ['COMMUNITY'],
    2,
  ]);
});

test('limited uploads and AutoMod stop answers too', async () => {
  const { ann, server, channel, receive } = await openWithToyBot();
  Object.assign(server, { uploadsLimited: true, blockedByAutoMod: /rude/ });
  const [command] = await receive(() => ann.command('play'));
  expect(await refusal(command.reply({ files: [{ attachment: png(), name: 'a.png' }] }))).toBe(400001);
  expect(await refusal(command.reply('A rude name'))).toBe(200000);
  expect(await refusal((await channel.send('Match')).startThread({ name: 'A rude name' }))).toBe(200001);
  await command.reply('Words');
});

test('an update keeps only the pictures that it lists', async () => {
  const { ann, channel, receive } = await openWithToyBot();
  await channel.send({
    content: 'Board',
    files: [{ attachment: png(), name: 'a.png' }],
    components: [row(button('up'))],
  });
  const board = await ann.sees('Board');
  const [first] = await receive(() => ann.tap(board, 'up'));
  await first.update({
    content: 'Kept',
    attachments: [...first.message.attachments.keys()].map((id) => ({ id })),
  });
  expect(board.now.pictures).toEqual(board.pictures);
  await (await receive(() => ann.tap(board, 'up')))[0].update('Dropped');
  expect(board.now.pictures).toEqual([]);
});
