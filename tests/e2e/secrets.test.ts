// Nobody learns who a stranger is, or what happened in a room that they cannot see.
// On the stand-in everyone is a member of every server, so strangers always have one in common.

import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { announcementTable } from '../../src/features/announcements/index.ts';
import { canSee } from '../../src/playground/world/permissions.ts';
import { isOver, startDuel } from './playing.ts';
import { boardOf } from './strangers.ts';
import { blankReplays } from './support/blank-replays.ts';
import { openBot } from './support/bot.ts';
import { Seen } from './support/seen.ts';
import { until } from './support/until.ts';

beforeEach(blankReplays);

const NAMES = ['Xyzzy', 'Zorglub', 'Quux', 'Plugh', 'Wibble', 'Frobozz'];
const NO_SUCH_MATCH = 'no such match';

const has = (message, button) => message.buttons.some(({ customId }) => button.test(customId));

/** Both move, so that it is rated, and the second resigns. Gives each one's result. */
async function playOut(players) {
  for (const player of players) await player.command('move', { order: 'stay' });
  await players[1].resign();
  return Promise.all(players.map((player) => player.sees(isOver)));
}

/** A match from /find, which the first wins. */
async function meet(bot, people, number = 1) {
  for (const person of people) await person.command('find', { pace: 'daily' });
  const started = new RegExp(`#${number}\\*\\* · Turn 1 `);
  const boards = await Promise.all(people.map((person) => boardOf(bot, person, started)));
  await playOut(boards.map(({ player }) => player));
  return Promise.all(people.map((person) => boardOf(bot, person, new RegExp(`#${number}\\*\\* · 🏆`))));
}

/** As they would find it out. */
async function aliasOf(person) {
  return /^\S+ (.+?) · .*◀$/m.exec((await person.direct.command('leaderboard')).text)[1];
}

async function twoStrangers() {
  const bot = await openBot();
  const here = bot.addPerson('Xyzzy');
  const there = bot.addPerson('Zorglub', {}, bot.addServer('Elsewhere'));
  return { ...bot, here, there, visitor: here.in(there.channel), results: await meet(bot, [here, there]) };
}

/** A message's words, with whoever Discord says called for it. A list of several matches is taken line by line. */
function passagesOf(message) {
  const { text, buttons, selects, pictures } = new Seen(message);
  const lines = [
    ...text.split('\n'),
    ...selects.flatMap(({ options }) => options.map(({ label }) => label)),
    ...pictures.map(({ alt }) => alt),
  ];
  const whole = [...lines, ...buttons.map(({ customId }) => customId), message.cause?.user.name].join('\n');
  return new Set(whole.match(/#\d{1,3}\b/g)).size > 1 ? lines : [whole];
}

/** What ties a person to their alias: one passage, two about the same match, or a figure from the world's ladder. */
function tiesIn(passages, { user, id }, alias) {
  const named = passages.filter((it) => it.includes(user.name) || it.includes(id));
  const numberOf = (passage) => /#\d{1,3}\b/.exec(passage)?.[0];
  const playedAsAlias = passages.filter((it) => it.includes(alias)).flatMap((it) => numberOf(it) ?? []);
  const figure = new RegExp(`${user.name}.*(🌍 \\d|in the world)|^\\*\\*${user.name}\\*\\*[^]*world rating`);
  return named.filter((it) => it.includes(alias) || playedAsAlias.includes(numberOf(it)) || figure.test(it));
}

const LOOKS = {
  leaderboard: (asker) => asker.command('leaderboard', { ladder: 'world' }),
  worldTab: async (asker) =>
    asker.tap(
      await asker.tap(await asker.command('leaderboard', { ladder: 'world' }), 'Other tables'),
      'This week',
    ),
  async profile(asker, other) {
    const card = await asker.command('profile', { player: other });
    if (has(card, /\|world$/)) await asker.tap(card, /\|world$/);
  },
  ownProfile: (asker) => LOOKS.profile(asker, asker),
  matches: (asker) => asker.command('matches'),
  async share(asker, _, match) {
    const replay = await asker.command('replay', { match });
    if (has(replay, /^shareReplay/)) await asker.tap(replay, 'Share');
  },
  challenge: (asker, other) => asker.command('play', { opponent: other }),
  settings: (asker) => asker.user.managesServer && asker.command('settings'),
};

test('over random play among three servers, nothing that one person sees ties another to their alias', async () => {
  const look = fc.record({
    kind: fc.constantFrom(...Object.keys(LOOKS)),
    who: fc.nat(2),
    where: fc.nat(4),
  });
  const round = fc.record({
    pair: fc.tuple(fc.nat(5), fc.nat(5)).filter(([a, b]) => a % 3 !== b % 3),
    isDirect: fc.boolean(),
    offersRematch: fc.boolean(),
    looks: fc.array(look, { minLength: 10, maxLength: 10 }),
  });
  // Two who have just met would be kept waiting for someone else.
  const selector = ({ pair }) => pair.toSorted().join();
  const rounds = fc.uniqueArray(round, { minLength: 3, maxLength: 3, selector });

  async function playAndLook(plan) {
    const bot = await openBot();
    const { world, store } = bot;
    const versions = new Set();
    world.on('change', () => {
      for (const { messages } of world.channels.values())
        for (const it of messages.values()) versions.add(it);
    });
    // Each server has a hall for all, which gets its results, and a room in which its own two play.
    const halls = [bot.general, bot.addServer('B'), bot.addServer('C')];
    const rooms = halls.map(({ server }) => world.addChannel(server, 'games'));
    const people = NAMES.map((name, n) => bot.addPerson(name, { managesServer: n < 3 }, rooms[n % 3]));
    for (const { id, server } of halls) announcementTable(store).update(server.id, { resultsChannelId: id });
    for (const room of rooms)
      for (const { user, channel } of people) if (channel !== room) world.deny(room, user, ['ViewChannel']);
    const suggested = new Map(people.map(({ user }) => [user, []]));
    const aliases = new Map();

    let number = 0;
    for (const { pair, isDirect, offersRematch, looks } of plan) {
      const [first, second] = pair.map((n) => people[n]);
      do number++;
      while (store.matches.find(number));
      const [won] = await meet(bot, [isDirect ? first.direct : first, second], number);
      if (offersRematch) await won.player.tap(won, 'Rematch');
      for (const person of [first, second]) aliases.set(person, await aliasOf(person));

      for (const { kind, who, where } of looks) {
        const person = [first, second, people[(pair[0] + 3) % 6]][who];
        const asker = person.in([...halls, person.channel, person.direct.channel][where]);
        if (where < 4 || kind !== 'settings')
          await LOOKS[kind](asker, person === first ? second : first, String(number));
        const choices = await asker.autocomplete('replay', { match: '' });
        suggested.get(person.user).push(...choices.map(({ name }) => name));
      }
    }

    for (const { user } of people) {
      const passages = [...versions]
        .filter(({ channel, privateTo }) => (privateTo ? privateTo === user : canSee(channel, user)))
        .flatMap(passagesOf)
        .concat(suggested.get(user));
      for (const [other, alias] of aliases) {
        if (other.user === user) expect(passages.join()).toContain(alias);
        else expect(tiesIn(passages, other, alias), `${user.name} sees who ${alias} is`).toEqual([]);
      }
    }
  }
  await fc.assert(fc.asyncProperty(rounds, playAndLook), { numRuns: 2, endOnFailure: true });
});

test('in the other side’s server, a stranger is shown no name and leaves none', async () => {
  const { here, there, visitor, results, world } = await twoStrangers();
  const [won, lost] = results;
  const replay = await visitor.command('replay', { match: '1' });
  expect.soft(replay.text).toContain(await aliasOf(there));
  await visitor.tap(replay, 'Share');
  const shared = await there.sees(({ pictures }) => pictures[0]?.name === 'replay.gif');
  expect.soft(passagesOf({ ...shared.message, cause: undefined }).join()).not.toMatch(/Xyzzy|Zorglub|#1|\|1/);
  expect((await here.in(lost.channel).tap(lost, 'Rematch')).text).toContain(NO_SUCH_MATCH);

  await won.player.tap(won, 'Rematch');
  expect.soft((await visitor.command('matches')).text).not.toContain('Zorglub');
  const invitation = await lost.player.sees('⏳');
  expect.soft((await visitor.command('play', { opponent: there })).text).toContain('Challenge');
  await here.in(world.addChannel(there.channel.server, 'other')).command('play', { opponent: there });
  await lost.player.tap(invitation, /^join/);
  await won.player.sees(/#2\*\* · Turn 1/);
});

test('an alias, and the rating and rank that lead to it, are told only to their owner', async () => {
  const bot = await twoStrangers();
  const { here, there, ann, bob, world, results } = bot;
  const alias = await aliasOf(here);
  expect.soft((await here.command('find', { game: 'tanks' })).text).not.toContain(alias);
  expect.soft(results[0].now.text).toMatch(/Xyzzy.*🌍 \+41\n.*🌍 1000 → \*\*959/);
  expect.soft((await ann.command('profile', { player: here })).text).not.toMatch(/1041|#1/);

  here.user.installedApp = true;
  const chat = here.in(world.addGroupChat('Friends', [here.user, bob.user]));
  for (const asker of [here, chat]) {
    for (const card of [
      await asker.command('leaderboard', { ladder: 'world' }),
      await asker.command('profile'),
    ])
      expect.soft([card.isPrivate, card.text]).toEqual([true, expect.stringContaining('1041')]);
  }
  const tables = await here.tap(await here.command('leaderboard', { ladder: 'server' }), 'Other tables');
  expect.soft((await here.tap(tables, 'World')).isPrivate).toBe(true);

  // From third place to second.
  await meet(bot, [ann.direct, here], 2);
  const [climbed] = await meet(bot, [there, bob.direct], 3);
  expect(climbed.text).not.toContain('in the world');
});

test('an alias lasts over a restart, and until /forget', async () => {
  const bot = await twoStrangers();
  const { here, there, ann, bob } = bot;
  const before = await Promise.all([here, there].map(aliasOf));
  await bot.restart();
  // One time in 25,600 a new alias is spelled as the old one was, so there are two.
  for (const person of [here, there]) {
    expect(before).toContain(await aliasOf(person));
    await person.tap(await person.command('forget'), /^forget/);
  }
  await meet(bot, [here, ann.direct], 2);
  await meet(bot, [there, bob.direct], 3);
  expect(await Promise.all([here, there].map(aliasOf))).not.toEqual(before);
});

test('a match in a room is closed to those who cannot see the room', async () => {
  const bot = await openBot();
  const { ann, bob, cat, dan, world, server, general, botUser } = bot;
  const staff = world.addChannel(server, 'staff');
  world.deny(staff, ann.user, ['ViewChannel']);
  const thread = world.addThread(general, 'secret', {
    isPrivate: true,
    members: [bob.user, cat.user, botUser],
  });

  for (const [index, room] of [staff, thread].entries()) {
    const match = String(index + 1);
    const { channel } = await startDuel(bot, {}, [bob.in(room), cat.in(room)]);
    expect.soft(passagesOf((await ann.command('settings')).message).join()).not.toContain('Cat');
    await playOut([bob.in(channel), cat.in(channel)]);
    for (const command of ['replay', 'review'])
      expect.soft((await ann.command(command, { match })).text).toContain(NO_SUCH_MATCH);
  }
  const voice = world.addChannel(server, 'lounge', 'voice');
  world.deny(voice, ann.user, ['Connect']);
  await dan.in(voice).command('play');
  expect.soft((await ann.command('matches')).text).not.toContain('#3');

  const replay = await dan.command('replay', { match: '1' });
  expect(replay.text).toContain('Cat');
  await dan.tap(replay, 'Share');
  expect.soft((await ann.sees(({ pictures }) => pictures[0]?.name === 'replay.gif')).buttons).toEqual([]);

  for (const asker of [ann, bob])
    expect.soft((await asker.command('profile', { player: bob })).text).not.toContain('Cat');
  expect((await dan.in(staff).command('profile', { player: bob })).text).toMatch(/#1.* beat Cat/);
  const page = await ann.select(await ann.tap(await ann.command('settings'), /^settingsPage/), [
    'leaderboards',
  ]);
  const { selects } = await ann.select(page, [bob], /whose/);
  expect(selects[0].options.map(({ label }) => label)).toEqual(['Bomber #2', 'Bomber #1']);
});

test('a tournament in a room is not listed for those who cannot see the room', async () => {
  const { ann, bob, cat, world, server } = await openBot();
  const staff = world.addChannel(server, 'staff');
  world.deny(staff, bob.user, ['ViewChannel']);
  await ann.in(staff).command('tournament create', { format: 'knockout' });
  expect((await bob.command('tournament list')).text).not.toContain('#1');
  const list = await cat.command('tournament list');
  expect(list.text).toContain('#1');
  world.deny(staff, cat.user, ['ViewChannel']);
  expect((await cat.select(list, [list.selects[0].options[0].value])).text).toContain('no such tournament');
});

test('a results channel gets a match only if all of its readers could see where that was played', async () => {
  const bot = await openBot();
  const { ann, bob, cat, world, server, store } = bot;
  const results = world.addChannel(server, 'results');
  announcementTable(store).update(server.id, { resultsChannelId: results.id });
  const [guests, juniors] = ['Guests', 'Juniors'].map((name) => world.members.addRole(server, name));
  world.deny(results, guests, ['ViewChannel']);
  async function playWithout(whom) {
    const room = world.addChannel(server, 'room');
    world.deny(room, whom, ['ViewChannel']);
    const { channel } = await startDuel(bot, {}, [ann.in(room), bob.in(room)]);
    await playOut([ann.in(channel), bob.in(channel)]);
  }
  for (const whom of [cat.user, juniors, guests]) await playWithout(whom);
  await until(() => ann.in(results).messages.some(({ text }) => text.includes('#3')));
  expect(ann.in(results).messages).toHaveLength(1);
});
