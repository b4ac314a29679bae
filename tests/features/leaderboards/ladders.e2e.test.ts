// Results are settled straight in the database; what is shown of them goes through the real client.

import { expect, test } from 'vitest';
import { ratingTable } from '../../../src/features/ratings/index.ts';
import { championRoleTable } from '../../../src/features/seasons/champion-roles.ts';
import { seasonShown } from '../../../src/features/seasons/seasons.ts';
import { seasonTable } from '../../../src/features/seasons/store.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { WORLD } from '../../../src/match/rules/match.ts';
import { aliasPhrase } from '../../../src/text/alias.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { addStrangers, boardOf, watchForLeaks } from '../../e2e/strangers.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { until } from '../../e2e/support/until.ts';
import { BOT, settle, times } from '../ratings/support.ts';

async function openServer() {
  const bot = await openBot();
  const { store, server, general, ann } = bot;
  const seatOf = (person) => (person.user ? { id: person.id, name: person.user.name } : person);
  const place = { serverId: server.id, channelId: general.id };
  const beat = (winner, loser, options = {}) =>
    settle(store, [winner, loser].map(seatOf), [1, 2], { ladderId: server.id, place, ...options });
  return {
    ...bot,
    beat,
    async settings(page) {
      const more = await ann.tap(await ann.command('settings'), /^settingsPage/);
      return ann.select(more, [page]);
    },
    /** Plays a season that `champion` wins. Gives what ends it. */
    playSeason(champion, rival) {
      times(3, () => beat(champion, rival));
      return () => seasonTable(store).setEnd(seasonShown(store, server.id, 'season').id, Date.now());
    },
  };
}

test('the leaderboard has pages, the reader’s row and their game, and only they can change it', async () => {
  const { ann, bob, beat, addPerson } = await openServer();
  times(20, (index) => beat(addPerson(`Rival ${index}`), BOT, { game: 'tanks', level: 'expert' }));
  beat(ann, bob, { game: 'tanks' });
  const board = await bob.command('leaderboard');
  expect(board.text).toMatch(/^\*\*Tanks leaderboard[\s\S]*Rival 9 .*\n⋯\n`22` Bob · \*\*959\*\*\? .*◀/);
  expect((await bob.tap(board, '▶️')).text).toMatch(/Rival 10[\s\S]*page 2 of 3/);
  expect(board.now.buttons).toHaveLength(3);
  expect((await bob.tap(board, 'Other tables')).text).toContain('page 2 of 3');
  expect(await ann.tap(board, 'Between people')).toMatchObject({
    isPrivate: true,
    text: expect.stringMatching(/🥇 Ann .*◀\n🥈 Bob [^◀]*2 players/),
  });
  expect(board.now.text).toContain('page 2 of 3');
});

test('a leaderboard has people’s present names, and drops whoever has left until they are back', async () => {
  const { ann, bob, cat, dan, beat, world, server } = await openServer();
  beat(bob, cat);
  beat(ann, dan);
  ann.user.name = 'Anna';
  bob.user.name = 'Robert';
  world.members.remove(server, cat.user);
  const names = async () => (await ann.command('leaderboard')).text.match(/\w+(?= · \*\*\d)/g);
  await expect.poll(names, { timeout: 5000 }).toEqual(['Anna', 'Robert', 'Dan']);
  world.members.rejoin(server, cat.user);
  expect((await cat.command('leaderboard')).text).toMatch(/🥉 Cat/);
});

test('a profile has recent matches with replays and the reader’s score, and is changed only by who asked', async () => {
  const { ann, bob, cat, beat } = await openServer();
  beat(ann, BOT, { game: 'tanks' });
  beat(ann, BOT, { ladderId: WORLD });
  beat(bob, ann);
  times(2, () => beat(ann, bob));
  const card = await bob.command('profile', { player: ann });
  expect(card.text).toContain('Your score against them: 1 won, 0 drawn, 2 lost');
  expect(card.text).toMatch(/Bomber: rating .*rank 1/);
  const own = await ann.command('profile');
  expect(card.text + own.text).not.toContain('world rating');
  expect(await ann.tap(own, 'World')).toMatchObject({
    isPrivate: true,
    text: expect.stringMatching(/world rating \*\*1050\*\*\?[\s\S]*Bomber: rating .*rank 1/),
  });
  expect(card.text).toMatch(/#5.* beat Bob · \+\d+[\s\S]*#3.* lost to Bob · −41/);
  expect(card.rows[0].map(({ customId }) => customId)).toEqual(
    [5, 4, 3].map((id) => expect.stringMatching(`^replay\\|${id}\\b`)),
  );
  for (const other of [ann, cat]) expect((await other.tap(card, 'Tanks')).isPrivate).toBe(true);
  expect(card.now.text).toBe(card.text);
  expect(await bob.tap(card, 'Tanks')).toMatchObject({
    id: card.id,
    text: expect.stringContaining('Tanks: rating'),
  });
});

test('the world’s ladder shows only aliases, in servers and direct messages, and outlives a rival’s /forget', async () => {
  const bot = await openBot();
  const expectNothingOf = watchForLeaks(bot);
  const people = addStrangers(bot);
  const [here, there] = people;
  for (const person of people) await person.command('find', { pace: 'daily' });
  const boards = await Promise.all(people.map((person) => boardOf(bot, person, /(Turn|Tour) 1 /)));
  for (const { player } of boards) await player.type('/move stay');
  await (await boardOf(bot, there, /Tour 2 /)).player.resign();
  await boardOf(bot, here, /wins/);

  const alias = speak('en')(aliasPhrase(bot.store.aliases.of(there.id)));
  // Nobody is on this server's own ladder.
  const table = await here.command('leaderboard');
  expect(table.isPrivate).toBe(true);
  expect(table.text).toMatch(new RegExp(`🥇 .* · \\*\\*1041\\*\\*\\? .*◀\n🥈 ${alias} `));
  expect(table.text).not.toContain('Xyzzy');
  expect((await here.direct.command('leaderboard')).text).toBe(table.text);
  for (const card of [await here.command('profile'), await here.direct.command('profile')])
    expect(card.text).toMatch(new RegExp(`world rating \\*\\*1041[\\s\\S]*beat ${alias}`));
  expectNothingOf(there, bot.server);
  // Naming someone who has not played from this server must not tell which alias is theirs.
  expect((await here.command('profile', { player: there })).text).not.toContain('959');
  expect(ratingTable(bot.store).namesOf(WORLD, there.id)).toEqual(['']);

  forgetPerson(bot.store, there.id);
  const card = await here.direct.command('profile');
  expect(card.text).toMatch(/\*\*1041\*\*[\s\S]*People: 1 won[\s\S]*beat Former player · \+41/);
  expect((await here.direct.tap(card, '🎬')).pictures).toHaveLength(1);
});

test('a season that ends while the bot is down is announced once, and its role passes to the next champion', async () => {
  const { ann, bob, cat, dan, world, server, general, store, settings, playSeason, restart } =
    await openServer();
  const announcements = () => ann.messages.filter(({ text }) => text.includes('is over'));
  const role = world.members.addRole(server, 'Champion');
  world.members.grantBot(server, ['ManageRoles']);
  const page = await settings('seasons');
  await ann.select(page, [general]);
  expect((await ann.select(page, [role])).text).not.toContain('❌');

  await restart(playSeason(bob, ann));
  const first = await ann.sees(`**Season 1 is over.** Champion: ${bob.mention}`);
  expect([first.pinged, first.text]).toEqual([[bob.id], expect.stringContaining('🥇 Bob · **+35**')]);
  await until(() => bob.roles.includes('Champion'));
  expect((await ann.command('leaderboard', { period: 'last-season' })).text).toMatch(
    /Season 1, ended.*\n🥇 Bob/,
  );

  // Dan would win the second, but has left.
  times(2, () => playSeason(dan, ann));
  const end = playSeason(cat, ann);
  world.members.remove(server, dan.user);
  await restart(end);
  await ann.sees(`**Season 2 is over.** Champion: ${cat.mention}`);
  await until(() => championRoleTable(store).owed({ ids: [0], count: 1 }).length === 0);
  expect([bob, cat].map(({ roles }) => roles.includes('Champion'))).toEqual([false, true]);
  expect(announcements()).toHaveLength(2);
});

test('a champion who is forgotten loses the role', async () => {
  const { ann, bob, world, server, store, playSeason } = await openServer();
  world.members.grantBot(server, ['ManageRoles']);
  const end = playSeason(bob, ann);
  seasonTable(store).updateSettings(server.id, { roleId: world.members.addRole(server, 'Champion').id });
  end();
  await until(() => bob.roles.includes('Champion'));
  await bob.tap(await bob.command('forget'), 'Erase me');
  await until(() => !bob.roles.includes('Champion'));
});

test('a season is announced in its champion’s language, where the server has none of its own', async () => {
  const { ann, bob, server, general, store, beat } = await openServer();
  const place = { serverId: server.id, channelId: general.id, language: 'fr' };
  times(3, () => beat(bob, ann, { place }));
  seasonTable(store).updateSettings(server.id, { channelId: general.id });
  seasonTable(store).setEnd(seasonShown(store, server.id, 'season').id, Date.now());
  expect((await ann.sees(bob.mention)).text).toMatch(/saison 1/i);
});

test('/settings names what keeps the champion’s role from being given, and it is given once that is mended', async () => {
  const { ann, bob, world, server, store, traffic, settings, playSeason } = await openServer();
  const { members } = world;
  const page = await settings('seasons');
  const choose = async (name, traits) =>
    (await ann.select(page, [members.addRole(server, name, traits)])).text;
  members.grantBot(server, ['ManageRoles']);
  expect(await choose('High', { aboveBot: true })).toContain('is above my own role');
  members.grantBot(server, []);
  expect(await choose('Champion')).toContain('I need **Manage Roles**');
  expect(await choose('Admin', { permissions: ['Administrator'] })).toContain('permissions that you lack');

  playSeason(bob, ann)();
  await until(() => championRoleTable(store).owed({ ids: [0], count: 1 }).length > 0);
  expect(traffic.requests('setRole')).toEqual([]);
  members.grantBot(server, ['ManageRoles']);
  await until(() => bob.roles.includes('Champion'));
});

test('a server that asks for two-factor authentication is not asked again, and /settings says so', async () => {
  const { ann, bob, world, server, traffic, settings, playSeason } = await openServer();
  world.members.grantBot(server, ['ManageRoles']);
  await ann.select(await settings('seasons'), [world.members.addRole(server, 'Champion')]);
  const refused = traffic.fail('setRole', 60003);
  playSeason(bob, ann)();
  await refused;
  await expect.poll(async () => (await settings('seasons')).text, { timeout: 5000 }).toContain('two-factor');
  expect(traffic.requests('setRole')).toHaveLength(1);
});

test('a manager takes someone off and puts them back, and voids a match after confirming', async () => {
  const { ann, bob, cat, beat, settings } = await openServer();
  const table = async (reader = ann) => (await reader.command('leaderboard')).text;
  beat(bob, BOT);
  const before = await table();
  beat(bob, cat);
  const page = await settings('leaderboards');

  await ann.select(page, [bob], /^Take/);
  expect(await table()).not.toContain('Bob');
  expect(await table(bob)).toContain('A manager has taken you off');
  await ann.select(page, [bob], /^Put/);

  await ann.select(page, [cat], /^Void/);
  const question = await ann.select(page, ['2']);
  expect(await table()).toMatch(/🥇 Bob.*\n🥈 Cat/);
  expect((await ann.tap(question, 'Void it')).text).toContain('is void');
  expect(await table()).toBe(before);
  expect((await ann.tapAsSeen(question, 'Void it')).text).toContain('voided already');
});

test.each([
  ['leaderboard', '|bomber|all|0', /Bomber leaderboard[\s\S]*🥇 Ann/],
  ['profile', '|bomber', /Bomber: rating/],
])('a button of the first release opens the present %s', async (name, fields, shown) => {
  const { ann, bob, beat } = await openServer();
  beat(ann, bob);
  const { message } = await ann.command(name);
  const customId = `${name}|${ann.id}${fields}`;
  message.rows = [{ type: 1, components: [{ type: 2, style: 2, label: 'Old', custom_id: customId }] }];
  const answer = await ann.tapAsSeen({ message, button: () => ({ customId }) }, 'Old');
  expect(answer.text).toMatch(shown);
});
