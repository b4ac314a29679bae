import { expect, test } from 'vitest';
import { announcementTable } from '../../../src/features/announcements/store.ts';
import { HOUR } from '../../../src/lib/durations.ts';
import { orderFrom } from '../../../src/match/rules/bots.ts';
import { submit } from '../../../src/match/submit.ts';
import { isOver, startDuel } from '../../e2e/playing.ts';
import { addStrangers, boardOf, watchForLeaks } from '../../e2e/strangers.ts';
import { blankReplays } from '../../e2e/support/blank-replays.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { until } from '../../e2e/support/until.ts';

/** Both move, so that it is rated, and the loser resigns. */
async function win(winner, loser, { channel }) {
  for (const person of [winner, loser]) await person.in(channel).command('move', { order: 'stay' });
  await loser.in(channel).resign();
  return winner.in(channel).sees(isOver);
}

/** Lets the time after a match pass. */
async function archiving({ store }, thread) {
  expect(store.threads.nextToArchive({ ids: [0], count: 1 }, Date.now())).toBeUndefined();
  expect(store.threads.nextToArchive({ ids: [0], count: 1 }, Date.now() + HOUR)).toBeDefined();
  store.threads.setArchiveAt(thread.id, 0);
  await until(() => store.threads.nextToArchive({ ids: [0], count: 1 }, 0) === undefined);
  return thread.thread.archived;
}

async function announcementsPage(manager) {
  return manager.select(await manager.tap(await manager.command('settings'), /^settingsPage/), [
    'announcements',
  ]);
}

test('a duel’s result goes on the message that opened it, and its thread takes a rematch once reopened', async () => {
  blankReplays();
  const bot = await openBot();
  const { ann, bob, cat } = bot;
  const board = await startDuel(bot);
  const thread = board.channel;
  const starter = await cat.sees(new RegExp(`Go to the board.*/${thread.id}\\)`));
  const result = await win(ann, bob, board);
  expect((await cat.sees('**Ann** wins by resignation')).id).toBe(starter.id);
  await ann.in(thread).sees('Ann earned a badge: **⚔️ Duellist**');
  expect((await cat.command('profile', { player: ann })).text).toMatch(/\(1 of \d+\): ⚔️ Duellist/);

  expect(await archiving(bot, thread)).toBe(true);
  expect((await bob.tap(starter, 'Replay')).pictures[0].name).toBe('replay.gif');
  bob.in(thread).say('Again?');
  await ann.tap(await bob.tap(result, 'Rematch'), 'Accept');
  await ann.in(thread).sees(/#2\*\* · Turn 1/);
  bot.store.threads.setArchiveAt(thread.id, Date.now() + 1000 * 60);
  expect(await archiving(bot, thread), 'with a match in it').toBe(false);

  // The starter is now old, as after any daily match.
  bot.advanceClock(2 * HOUR);
  await win(ann, bob, board);
  const notice = await cat.sees(/#2\*\* · 🏆/);
  expect(notice.text).toMatch(new RegExp(`Ann leads 2–0.*<#${thread.id}>`, 's'));
  expect((await ann.in(thread).sees(/#2\*\* · 🏆/)).text).not.toContain('badge');
  expect(await archiving(bot, thread)).toBe(true);
});

test('a results channel gets each match between people once, but none from a private thread', async () => {
  const bot = await openBot();
  const { ann, bob, world, server, general, store, botUser } = bot;
  const results = world.addChannel(server, 'results');
  await ann.select(await announcementsPage(ann), [results], /results channel/);

  const secret = world.addThread(general, 'secret', {
    isPrivate: true,
    members: [ann.user, bob.user, botUser],
  });
  await win(ann, bob, await startDuel(bot, {}, [ann.in(secret), bob.in(secret)]));
  await ann.command('play');
  await ann.type('/move stay');
  await ann.resign();
  await win(bob, ann, await startDuel(bot));
  await bot.restart();
  const posted = await ann.in(results).sees('**Bob** wins');
  expect(posted.text).toContain('Level at 1–1');
  expect(store.finishes.owed('news', { ids: [0], count: 1 }, 9)).toEqual([]);
  expect(ann.in(results).messages).toHaveLength(1);
});

test('between strangers, nothing crosses in results or /matches, and "Good game" reopens their thread', async () => {
  const bot = await openBot();
  const expectNothingOf = watchForLeaks(bot);
  const [here, there] = addStrangers(bot);
  const results = bot.world.addChannel(there.channel.server, 'résultats');
  announcementTable(bot.store).update(results.server.id, { resultsChannelId: results.id });
  for (const person of [here, there]) await person.command('find');
  const [ours, theirs] = await Promise.all([here, there].map((it) => boardOf(bot, it, /(Turn|Tour) 1 /)));
  for (const person of [here, there]) await person.command('matches');
  await bot.cat.tap(await bot.cat.command('matches'), '#1 as text');
  for (const { player } of [ours, theirs]) await player.command('move', { order: 'stay' });
  await theirs.player.resign();

  const won = await ours.player.sees('Away win');
  await there.in(results).sees('🏆');
  expect((await theirs.player.sees('🏆')).text).not.toContain('badge');
  bot.store.threads.setArchiveAt(theirs.channel.id, 0);
  await until(() => theirs.channel.thread.archived);
  await ours.player.tap(won, 'Good game');
  await Promise.all([ours.player.sees('“Good game”'), theirs.player.sees('Belle partie')]);
  expect(await archiving(bot, theirs.channel)).toBe(true);

  expectNothingOf(there, here.channel.server);
  expectNothingOf(here, there.channel.server);
});

test('/matches lists what waits for you first, withdraws, and shows only the matches that you could see', async () => {
  const bot = await openBot();
  const { ann, bob, cat, dan, world, server } = bot;
  expect((await ann.command('matches')).text).toContain('no open match');
  const moved = await startDuel(bot, { pace: 'relaxed' });
  await ann.tap(moved, '🧍');
  const due = await startDuel(bot, { pace: 'daily' }, [cat, ann]);
  const challenge = await ann.command('play', { opponent: dan });
  await ann.command('find', { pace: 'daily' });
  const search = await ann.command('find');
  expect(search.text).toContain('1 waiting');
  const watched = await startDuel(bot, {}, [bob, cat]);
  const staff = world.addChannel(server, 'staff');
  world.deny(staff, ann.user, ['ViewChannel']);
  await dan.in(staff).command('play');

  const list = await ann.command('matches');
  expect(list.isPrivate).toBe(true);
  expect(list.text).toMatch(
    /for you.*#2.*ends <t:\d+:R>.*for the others.*#1.*#3.*search ends.*In this server.*#4/s,
  );
  expect(list.text).toContain(`/${due.channel.id}/${due.id})`);
  expect(list.text).not.toContain('#5');
  expect((await ann.direct.command('matches')).text).toMatch(/#2.*#1.*#3\]\S+ · in another server/s);

  await ann.tap(list, 'Withdraw #3');
  await ann.tap(list, 'Cancel live search');
  expect(list.now.text).not.toMatch(/#3|Live/);
  await until(() => challenge.now.text.includes('Withdrawn') && search.now.text.includes('cancelled'));

  // An onlooker has the board in words by each way, and never an order.
  await bob.tap(watched, '⬇️');
  const onlooker = ann.in(watched.channel);
  const asks = [
    () => onlooker.command('board', { text: true }),
    () => onlooker.tap(watched, '☰'),
    () => ann.tap(list, '#4 as text'),
  ];
  for (const ask of asks) {
    const { text, isPrivate } = await ask();
    expect([text, isPrivate]).toEqual([expect.stringMatching(/#4.*Bob.*Cat.*A1/s), true]);
    expect(text).not.toContain('walk');
  }
});

test('/matches has pages, so that no link is cut off', async () => {
  const bot = await openBot();
  const people = Array.from({ length: 9 }, (_, n) => bot.addPerson(`${'*'.repeat(31)}${n}`));
  for (const [n, person] of people.entries())
    await person.command('play', { opponent: bot.ann, game: n % 2 ? 'tanks' : 'bomber' });
  const first = await bot.ann.command('matches');
  const second = await bot.ann.tap(first, '▶️');
  expect(`${first.text}${second.text}`.match(/\/\d+\) · .+ closes <t:\d+:R>/g)).toHaveLength(9);
  expect(second.button('▶️').disabled).toBe(true);
});

test('a lobby calls the role that the manager set, for its players only, and not again for a while', async () => {
  const bot = await openBot();
  const { ann, bob, cat, world, server, store, pings } = bot;
  const [role, silent] = [true, false].map((mentionable) =>
    world.members.addRole(server, 'Bombers', { mentionable }),
  );
  const page = await announcementsPage(ann);
  expect((await ann.select(page, [silent], /role/)).text).toContain('cannot be pinged');
  await ann.select(page, [role], /role/);

  const lobby = await bob.command('play', { humans: 4 });
  expect((await cat.tap(lobby, '📣')).text).toContain('Join the lobby first');
  expect((await bob.tap(lobby, '📣')).text).toMatch(new RegExp(`3 free seats.*${lobby.id}`));
  await bot.restart();
  const other = await cat.command('play', { humans: 2, game: 'tanks' });
  expect((await cat.tap(other, '📣')).text).toContain('called again');
  expect(pings.map(({ who }) => who)).toEqual([role.id]);

  announcementTable(store).update(server.id, { roleCalledAt: Date.now() - HOUR });
  world.members.deleteRole(server, role);
  await expect.poll(async () => (await cat.tap(other, '📣')).text).toContain('has been deleted');
});

test('a result tells its story by name, and a loss to a bot offers an easier one', async () => {
  const { ann, store } = await openBot();
  const board = await ann.command('play', { level: 'normal' });
  // Ann stands still, and Hard gives the bot's orders.
  store.transaction(() => {
    while (!store.matches.get(1).endedAt) {
      const match = store.matches.get(1);
      const { turn } = match;
      submit(store, 1, { kind: 'botOrders', turn, orders: [orderFrom('hard', match, 1)] });
      submit(store, 1, { kind: 'order', userId: ann.id, turn, order: 'stay' });
    }
  });
  const result = await ann.sees(isOver);
  expect([result.id, result.text]).toEqual([board.id, expect.stringMatching(/📖 .*Normal bot/)]);
  expect((await ann.tap(result, 'Try Easy')).text).toContain('Easy bot');
});
