// Nobody escapes a loss, or has the bot do what Discord would not let them do. Ann is the manager.
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/lib/durations.ts';
import { watchDuel } from '../../e2e/faults/watched.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { until } from '../../e2e/support/until.ts';
import { settle } from '../ratings/support.ts';

const settingsPage = async (ann, page) =>
  ann.select(await ann.tap(await ann.command('settings'), /^settingsPage/), [page]);

function addChannelHiddenFrom({ world, server }, person) {
  const channel = world.addChannel(server, 'hidden');
  world.deny(channel, person.user, ['ViewChannel']);
  return channel;
}

describe('a match that is under way', () => {
  test('goes on in another channel when its own is deleted', async () => {
    const bot = await openBot();
    const other = bot.world.addChannel(bot.server, 'other');
    const duel = await watchDuel(bot, { threads: true });
    bot.store.servers.update(bot.server.id, { allowedChannels: [other.id] });
    bot.world.deleteChannel(bot.general);
    expect((await bot.ann.in(other).sees('goes on here')).text).toContain(bot.bob.mention);
    expect((await duel.settled()).channel).toBe(other);
    expect((await duel.playTurn()).text).not.toContain('unrated');
  });

  test('moves once from a channel where its board keeps being deleted, and then waits', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    const channels = new Set();
    while (!duel.stored.lost) {
      channels.add(duel.board.channel);
      bot.world.deleteMessage(await duel.settled());
      await until(() => duel.board || duel.stored.lost);
    }
    const bob = bot.bob.in([...channels][1]);
    await bob.sees('waits: its board kept being deleted');
    expect([channels.size, (await bob.command('board')).text]).toEqual([
      2,
      expect.stringContaining('Turn 2 of'),
    ]);
    await duel.playTurn();
  });

  test('never leaves a hidden channel by itself: its players are told in private, and /board brings it', async () => {
    const bot = await openBot();
    const { ann, bob, world } = bot;
    const hidden = addChannelHiddenFrom(bot, bot.cat);
    const duel = await watchDuel(bot, { people: [ann.in(hidden), bob.in(hidden)] });
    world.deleteChannel(hidden);
    await bob.direct.sees(/waits.*\/board/);
    expect(bot.cat.messages).toEqual([]);
    expect((await bob.command('board')).text).toContain('Turn 2 of');
    await duel.playTurn();
  });

  test('outlasts a block, and can be taken only to where its other player sees it', async () => {
    const bot = await openBot();
    const { ann, bob, world } = bot;
    const [hidden, other] = [addChannelHiddenFrom(bot, bob), world.addChannel(bot.server, 'other')];
    const duel = await watchDuel(bot);
    world.denyBot(bot.general, ['AttachFiles']);
    await bob.sees('/board in another channel');
    bot.store.sql.update('matches', { pausedAt: Date.now() - 10 * MINUTE }, { id: duel.id });
    duel.fall();
    await until(() => duel.match.endedAt || duel.match.deadline > Date.now());
    expect((await ann.in(hidden).command('board')).text).toContain('cannot see this channel');
    await ann.in(other).command('board');
    // Bob may be asleep by now. Players are called back once the board has proved that it can be shown.
    const { text } = await bob.in(other).sees('interrupted');
    expect(duel.match.timeToReturn).toBe(24 * HOUR);
    expect(Number(/<t:(\d+):R>/.exec(text)[1]) * 1000).toBeGreaterThan(Date.now() + 23 * HOUR);
    expect((await duel.playTurn()).channel).toBe(other);
  });

  test.for(['up', 'down'])('waits for a bot that was removed, and is back while it is %s', async (state) => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    bot.world.setServerStatus(bot.server, 'removed');
    await until(() => duel.isPaused || duel.match.endedAt);
    const invite = async () => bot.world.setServerStatus(bot.server, 'present');
    await (state === 'up' ? invite() : bot.restart(invite));
    await until(() => !duel.isPaused);
    await duel.playTurn();
  });

  test('is resigned by a manager who plays in it and ends it', async () => {
    const bot = await openBot();
    const { ann, bob } = bot;
    const duel = await watchDuel(bot);
    const question = await ann.select(await ann.command('settings'), [String(duel.id)]);
    expect(question.text).toContain('counts as resigning');
    await ann.tap(question, 'End it');
    expect((await bob.sees('**Bob** wins by resignation')).text).toContain('**959**');
  });
});

test('a manager cannot void a match that they lost', async () => {
  const { ann, bob, store, server, general } = await openBot();
  const people = [bob, ann].map(({ id, user }) => ({ id, name: user.name }));
  const place = { serverId: server.id, channelId: general.id };
  settle(store, people, [1, 2], { ladderId: server.id, place });
  const page = await settingsPage(ann, 'leaderboards');
  await ann.select(page, [bob], /^Void/);
  expect((await ann.select(page, ['1'])).text).toContain('another manager');
});

describe('a manager is held to their own rights', () => {
  test('over the champion’s role', async () => {
    const { bob, world, server } = await openBot();
    const { members } = world;
    const role = members.addRole(server, 'Champion');
    const promote = (traits) => members.setRole(server, bob.user, members.addRole(server, 'Staff', traits));
    const choose = async (picked) => (await bob.select(await settingsPage(bob, 'seasons'), [picked])).text;
    promote({ permissions: ['ManageGuild'], aboveBot: true });
    expect(await choose(role)).toContain('you need **Manage Roles**');
    promote({ permissions: ['ManageRoles'] });
    expect(await choose(server.managers)).toContain('not below your own highest role');
    expect(await choose(role)).toContain('A season ends');
  });

  test.for(['seasons', 'announcements'])('over the channel for %s', async (name) => {
    const { ann, world, server } = await openBot();
    const rules = world.addChannel(server, 'rules');
    world.deny(rules, ann.user, ['SendMessages']);
    expect((await ann.select(await settingsPage(ann, name), [rules])).text).toContain('You cannot post');
  });

  test('over matches in a channel that they cannot see', async () => {
    const bot = await openBot();
    const { ann, bob, cat } = bot;
    const hidden = addChannelHiddenFrom(bot, ann);
    await watchDuel(bot, { people: [bob.in(hidden), cat.in(hidden)] });
    const panel = async () => JSON.stringify((await ann.command('settings')).selects);
    expect(await panel()).not.toContain('Bob');
    bot.world.deny(hidden, ann.user, []);
    await expect.poll(panel).toContain('Bob vs Cat');
  });
});
