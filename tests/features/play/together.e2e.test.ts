import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isOver, startDuel, turnOf } from '../../e2e/playing.ts';
import { blankReplays } from '../../e2e/support/blank-replays.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { setDeadline } from '../../e2e/support/deadline.ts';
import { until } from '../../e2e/support/until.ts';

const privateNotes = (person) => person.messages.filter(({ isPrivate }) => isPrivate).map(({ text }) => text);

async function finishDuel(discord) {
  const { ann, bob } = discord;
  const board = await startDuel(discord);
  await ann.tap(board, '🧍');
  await bob.tap(board, '🧍');
  await bob.tap(await bob.command('resign'), 'Resign');
  return ann.in(board.channel).sees(isOver);
}

test('a challenge moves to a thread, where orders are secret and receipts replace each other', async () => {
  const discord = await openBot();
  const board = await startDuel(discord);
  const [ann, bob] = [discord.ann.in(board.channel), discord.bob.in(board.channel)];
  expect(discord.threads()).toEqual([board.channel]);
  await discord.ann.sees(board.channel.id);
  expect(discord.ann.messages).toHaveLength(1);
  expect(board.buttons.some(({ disabled }) => disabled)).toBe(false);

  await ann.tap(board, '⬇️');
  await ann.sees('walk to A2');
  await ann.tap(board, '➡️');
  await expect.poll(() => privateNotes(ann)).toEqual([expect.stringContaining('walk to B1')]);
  expect(board.now.text).toMatch(/Ann.*✓\n.*Bob[^✓]*$/);
  expect(JSON.stringify(bob.messages)).not.toContain('B1');
  expect((await ann.command('hint')).text).toContain('no hints');

  await discord.bob.type('/move up');
  await until(() => turnOf(board.now) === 2);
});

test('the result shows both ratings, and both tapping Rematch starts it', async () => {
  const discord = await openBot();
  const result = await finishDuel(discord);
  expect(result.text).toMatch(/Ann.*\(\+\d+\)\n.*Bob.*\(−\d+\)/);
  expect((await discord.bob.tap(result, 'Rematch')).text).toMatch(/^\*\*Bomber\*\* · Rematch/);
  await discord.ann.tap(result, 'Rematch');
  const board = await discord.ann.in(result.channel).sees(/Turn 1 of/);
  expect((await discord.ann.in(result.channel).tap(board, '☰')).text).toMatch(/\n⏱️ Turn 1 ends <t:\d+:R>$/);
  expect(discord.threads()).toHaveLength(1);
});

test('a lobby is joined, left and started with bots in the empty seats', async () => {
  const { ann, bob, cat, threads } = await openBot();
  const lobby = await ann.command('play', { humans: 4, teams: true, game: 'bubbles' });
  await bob.tap(lobby, 'Join');
  await cat.tap(lobby, 'Join');
  expect((await cat.tap(lobby, 'Leave')).text).toMatch(
    /Team 1 · ✅ Ann · host\nTeam 1 · ✅ Bob\nTeam 2 · 🪑/,
  );
  expect((await bob.tap(lobby, 'Start')).isPrivate).toBe(true);
  await ann.tap(lobby, 'Start');
  const board = await ann.in(await until(() => threads()[0])).sees('Turn 1');
  expect(board.text).toMatch(/⭐.*Ann.*\n⭐.*Bob.*\n🍀.*bot.*\n🍀.*bot/);
});

test('a slow match pings whoever is due once a turn, with the one board', async () => {
  const discord = await openBot();
  const { ann, bob, pings, store } = discord;
  const first = await startDuel(discord, { pace: 'daily' });
  await ann.tap(first, '🧍');
  await bob.tap(first, '🧍');
  const second = await ann.in(first.channel).sees('Turn 2 of');
  await until(() => first.deleted && store.matches.get(1).deadline);
  await ann.tap(second, '🧍');
  setDeadline(store, 1, Date.now());
  expect((await ann.in(first.channel).sees('Turn 3 of')).text).toMatch(/Bob.*missed 1 of 3/);

  const each = [ann.id, bob.id];
  expect(pings.map(({ who }) => who)).toEqual([bob.id, ...each, ...each, ...each]);
});

test('three missed turns lose on time', async () => {
  const discord = await openBot();
  const { ann, bob, store } = discord;
  const board = await startDuel(discord);
  await bob.tap(board, '🧍');
  for (const turn of [1, 2, 3, 4]) {
    await until(() => turnOf(board.now) === turn && store.matches.get(1).deadline);
    await ann.tap(board, '🧍');
    if (turn > 1) setDeadline(store, 1, Date.now());
  }
  await ann.in(board.channel).sees('**Ann** wins on time');
});

test('/settings limits channels, sets the pace, turns off threads and pings, and ends a match', async () => {
  const discord = await openBot();
  const { ann, bob, world, server, general, pings } = discord;
  const games = world.addChannel(server, 'arcade');
  const panel = await ann.command('settings');
  await ann.select(panel, [games], /every channel/);
  await ann.select(panel, ['relaxed']);
  await ann.tap(panel, 'Threads: on');
  await ann.tap(panel, 'Pings: on');
  expect((await bob.command('play')).text).toContain(`<#${games.id}>`);

  const board = await startDuel(discord, {}, [ann.in(games), bob.in(games)]);
  expect([board.channel, discord.store.matches.get(1).pace, pings]).toEqual([games, 'relaxed', []]);

  world.denyBot(general, ['AttachFiles']);
  const checked = await ann.command('settings');
  expect(checked.text).toContain(`<#${general.id}>: I need **Attach Files**`);
  const question = await ann.select(checked, ['Bomber #1: Ann vs Bob']);
  expect(discord.store.matches.get(1).state).toBe('running');
  await ann.tap(question, 'End it');
  await ann.in(games).sees('Ended by a moderator, unrated');
});

test('/forget erases a person, and the other can still replay their match, which others see in its own server only', async () => {
  blankReplays();
  const discord = await openBot();
  const { ann, bob } = discord;
  await finishDuel(discord);
  await bob.tap(await bob.command('forget'), 'Erase me');
  expect((await ann.command('leaderboard')).text).not.toContain('Bob');
  for (const suffix of ['', '-wal'])
    expect(readFileSync(discord.databasePath + suffix).includes('Bob')).toBe(false);
  const [{ name, value }] = await ann.autocomplete('replay', { match: '' });
  expect(name).toBe('Won · Bomber #1: Ann vs Former player');
  expect((await ann.command('replay', { match: name })).pictures[0].type).toBe('image/gif');

  const abroad = discord.cat.in(discord.addServer('Elsewhere'));
  expect((await abroad.command('replay', { match: value })).text).toContain('no such match in this server');
});

test('private replies follow the player’s language, and the board the server’s', async () => {
  const discord = await openBot();
  const channel = discord.addServer('Paris', 'fr');
  const li = discord.addPerson('李', { locale: 'zh-CN' }, channel);
  const board = await li.type('/开局');
  expect(board.text).toContain('Tour 1 sur 20');
  expect(board.pictures[0].alt).toContain('Tour 1');
  expect((await li.type('/行动 向下')).text).toContain('第 1 回合');

  await discord.ann.select(await discord.ann.command('settings'), ['zh-CN']);
  expect((await discord.ann.command('play')).text).toContain('炸弹人');
});
