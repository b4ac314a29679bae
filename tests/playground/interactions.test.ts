import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { button, openWithToyBot, png, row } from './toy-bot.ts';

const PRIVATE = MessageFlags.Ephemeral;

test('a command brings its options, the member and both languages', async () => {
  const { ann, bob, receive, general } = await openWithToyBot();
  ann.user.locale = 'fr';
  const [command, seen] = await receive(() =>
    ann.command('play', { level: 'easy', bots: 2, teams: true, opponent: bob }),
  );
  expect(command.options.data.map(({ value }) => value)).toEqual(['easy', 2, true, bob.id]);
  expect(command.options.getMember('opponent').displayName).toBe('Bob');
  expect([command.locale, command.guildLocale, command.channel.id]).toEqual(['fr', 'en-US', general.id]);
  expect(command.memberPermissions.has('ManageGuild')).toBe(true);
  const { resource } = await command.reply({
    content: 'Go',
    files: [{ attachment: png(), name: 'a.png', description: 'A lawn' }],
    withResponse: true,
  });
  expect(await seen).toMatchObject({ id: resource.message.id, text: 'Go', answeredBy: 'reply' });
  expect((await seen).pictures).toMatchObject([{ alt: 'A lawn', width: 9, height: 7 }]);
});

test('the client refuses what Discord’s would not send', async () => {
  const { ann, bob, channel } = await openWithToyBot();
  await expect(bob.command('settings')).rejects.toThrow('no command /settings');
  await expect(ann.command('move')).rejects.toThrow('required');
  await expect(ann.command('play', { level: 'silly' })).rejects.toThrow('not a valid value');
  await expect(ann.command('play', { bots: 4 })).rejects.toThrow('not a valid value');
  await channel.send({ content: 'Pad', components: [row(button('up', { disabled: true }))] });
  await expect(ann.tap(await ann.sees('Pad'), 'up')).rejects.toThrow('disabled');
});

test('an interaction takes one first answer, within three seconds', async () => {
  const { ann, receive, advanceClock, traffic } = await openWithToyBot();
  const [late] = await receive(() => ann.command('play'));
  advanceClock(3001);
  await expect(late.reply('Late')).rejects.toMatchObject({ code: 10062 });

  const [command] = await receive(() => ann.command('play'));
  await expect(command.webhook.send('Early')).rejects.toMatchObject({ code: 50027 });
  traffic.drop('callback', 'after');
  await expect(command.reply('First')).rejects.toThrow();
  await expect(command.reply('Second')).rejects.toMatchObject({ code: 40060 });
  expect(ann.messages.map(({ text }) => text)).toEqual(['First']);
});

test('a token edits and deletes its own messages for fifteen minutes', async () => {
  const { ann, receive, advanceClock, channel } = await openWithToyBot();
  const other = await channel.send('Other');
  const [command, seen] = await receive(() => ann.command('play'));
  await command.deferReply();
  expect(ann.messages.at(-1).thinking).toBe(true);
  await command.followUp({ content: 'Filled', flags: PRIVATE });
  expect(await seen).toMatchObject({ text: 'Filled', isPrivate: false, answeredBy: 'deferReply' });
  const more = await command.followUp('More');
  await command.editReply({ message: more, content: 'Still more' });
  await command.deleteReply();
  expect(ann.messages.map(({ text }) => text)).toEqual(['Other', 'Still more']);
  await expect(command.deleteReply(other)).rejects.toMatchObject({ code: 10008 });
  advanceClock(15 * 60_000 + 1);
  await expect(command.followUp('Too late')).rejects.toMatchObject({ code: 50027 });
});

test('a private reply is hidden from other users and from the channel routes', async () => {
  const { ann, bob, receive, channel } = await openWithToyBot();
  const [command, seen] = await receive(() => ann.command('play'));
  await command.reply({ content: 'Secret', flags: PRIVATE, components: [row(button('up'))] });
  const secret = await seen;
  expect(bob.messages).toEqual([]);
  await expect(bob.tap(secret, 'up')).rejects.toThrow('not there');
  await expect(channel.messages.edit(secret.id, 'Out')).rejects.toMatchObject({ code: 10008 });
  expect((await channel.fetch()).lastMessageId).toBeNull();
});

test('a tap updates its message, and an old version can still be tapped', async () => {
  const { ann, receive, channel } = await openWithToyBot();
  await channel.send({ content: 'Turn 1', components: [row(button('1:up', { emoji: { name: '⬆️' } }))] });
  const first = await ann.sees('Turn 1');
  const [tap, seen] = await receive(() => ann.tap(first, '⬆️'));
  await tap.update({ content: 'Turn 2', components: [row(button('2:up'))] });
  expect(await seen).toMatchObject({ id: first.id, text: 'Turn 2', answeredBy: 'update' });

  const [stale] = await receive(() => ann.tapAsSeen(first, '⬆️'));
  expect(stale.customId).toBe('1:up');
  await stale.deferUpdate({ withResponse: true });
  await stale.editReply('Turn 3');
  expect(first.now.text).toBe('Turn 3');
});

test('selects and autocomplete', async () => {
  const { ann, receive, channel, general } = await openWithToyBot();
  const pace = { type: 3, custom_id: 'pace', options: [{ label: 'Live', value: 'live' }] };
  const where = { type: 8, custom_id: 'where', default_values: [{ id: general.id, type: 'channel' }] };
  await channel.send({ content: 'Settings', components: [row(pace), row(where)] });
  const settings = await ann.sees('Settings');
  expect(settings.selects[1].options.map(({ selected }) => selected)).toEqual([true, false]);
  expect((await receive(() => ann.select(settings, ['Live'])))[0].values).toEqual(['live']);
  expect((await receive(() => ann.select(settings, [general])))[0].channels.first().name).toBe('general');

  const [typing, offered] = await receive(() => ann.autocomplete('move', { order: 'u' }));
  expect(typing.options.getFocused()).toBe('u');
  await typing.respond([{ name: 'Up', value: 'up' }]);
  expect(await offered).toEqual([{ name: 'Up', value: 'up' }]);
});
