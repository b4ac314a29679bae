import Database from 'better-sqlite3';
import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { ratingTable } from '../../../../src/features/ratings/store/ratings.ts';
import { BOMBER_2 } from '../../../../src/games/bomber/rules/rulesets.ts';
import { MINUTE } from '../../../../src/lib/durations.ts';
import { markup } from '../../../../src/playground/site/markup.ts';
import { turnOf } from '../../playing.ts';
import { openBot } from '../../support/bot.ts';
import { until } from '../../support/until.ts';
import { letTimePass, STAY, Watched, watchDuel, watchSolo } from '../watched.ts';

describe('orders that collide', () => {
  test('the last order, a double tap and the clock make one turn and one result', async () => {
    const bot = await openBot();
    const { ann, bob, store, server } = bot;
    const duel = await watchDuel(bot);
    async function collide({ clockWins }) {
      const { turn } = duel.match;
      await ann.tap(duel.board, STAY);
      const { board } = duel;
      // The clock acts as soon as its probe is answered.
      const probe = bot.traffic.hold(/GET \/gateway$/);
      duel.fall();
      await probe.arrived;
      probe.release();
      if (clockWins) await duel.runOut();
      await Promise.all([bob.tapAsSeen(board, STAY), bob.tapAsSeen(board, STAY)]);
      expect(duel.match.turn).toBe(turn + 1);
      await duel.settled();
    }
    await collide({ clockWins: true });
    while (duel.match.turn < BOMBER_2.lastTurn) await duel.playTurn();
    await collide({ clockWins: false });
    expect(duel.match.state).toBe('finished');
    const standings = ratingTable(store).page({ ladderId: server.id, game: 'bomber', period: 'all' }, 0, 9);
    expect(standings.map(({ played }) => played)).toEqual([1, 1]);
  });

  test('a tap made for turn 5 is not played in turn 6, and its player is told', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    while (duel.match.turn < 5) await duel.playTurn();
    const old = duel.board;
    await duel.playTurn();
    const answer = await bot.ann.tapAsSeen(old, STAY);
    expect(answer).toMatchObject({
      isPrivate: true,
      text: expect.stringMatching(/turn 5.+turn 6.+not played/),
    });
    expect(duel.match.orders).toEqual([undefined, undefined]);
  });
});

describe('a board that is lost', () => {
  test('a deleted one is replaced, with time to play', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    const posting = bot.traffic.hold('send');
    bot.world.deleteMessage(duel.board);
    await posting.arrived;
    expect(duel.match.deadline).toBeNull();
    posting.release();
    await duel.settled();
    await duel.playTurn();
  });

  test('one deleted just after an edit is replaced', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    const editing = bot.traffic.hold('edit', 'after');
    await bot.ann.type('/move stay');
    await editing.arrived;
    bot.world.deleteMessage(duel.board);
    await until(() => !duel.stored.messageId);
    editing.release();
    await duel.settled();
  });

  test('one deleted while the bot was down comes back', async () => {
    const bot = await openBot();
    const solo = await watchSolo(bot);
    await bot.restart(async () => bot.world.deleteMessage(solo.board));
    expect(turnOf(await solo.settled())).toBe(1);
  });

  test.for([
    ['its channel is deleted', false, (world, channel) => world.deleteChannel(channel)],
    ['its thread’s channel is deleted', true, (world, { thread }) => world.deleteChannel(thread.parent)],
  ])(
    'when %s, the match moves, its players are told, and nothing more is tried there',
    async ([, threads, strike]) => {
      const bot = await openBot();
      const duel = await watchDuel(bot, { threads });
      const { channel } = duel.board;
      const other = bot.world.addChannel(bot.server, 'other');
      bot.store.servers.update(bot.server.id, { allowedChannels: [other.id] });
      strike(bot.world, channel);
      expect((await bot.ann.in(other).sees('its channel was deleted')).text).toContain(bot.bob.mention);
      expect((await duel.settled()).channel).toBe(other);
      bot.traffic.clearLog();
      await letTimePass(bot);
      expect(bot.traffic.requests(new RegExp(`/channels/${channel.id}/`))).toEqual([]);
    },
  );

  test.for([
    ['deleted', (world, thread) => world.deleteChannel(thread)],
    ['locked', (world, it) => world.updateThread(it, { archived: true, locked: true })],
    ['locked but left open', (world, it) => world.updateThread(it, { locked: true })],
  ])('when its thread is %s, the match plays on in the channel', async ([, strike]) => {
    const bot = await openBot();
    const duel = await watchDuel(bot, { threads: true });
    strike(bot.world, duel.board.channel);
    const board = await bot.ann.sees('Turn 2 of');
    await until(() => bot.ann.messages.length === 1);
    for (const person of duel.people) await person.tap(board, STAY);
    await bot.ann.sees('Turn 3 of');
  });

  test('an archived thread is reopened by a new board', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot, { threads: true });
    const { channel } = duel.board;
    bot.world.updateThread(channel, { archived: true });
    await until(() => !channel.thread.archived);
    await duel.settled();
    expect((await duel.playTurn()).channel).toBe(channel);
  });

  test('one buried by chat comes back to the bottom with the next turn', async () => {
    const bot = await openBot();
    const solo = await watchSolo(bot);
    const { id } = solo.board;
    for (const word of ['a', 'little', 'chat']) bot.bob.say(word);
    expect((await solo.playTurn()).id).toBe(id);
    for (const word of ['and', 'more']) bot.bob.say(word);
    expect((await solo.playTurn()).id).toBe(bot.bob.messages.at(-1).id);
    expect(solo.board.id).not.toBe(id);
  });
});

describe.for([
  ['AttachFiles', 'Attach Files'],
  ['SendMessages', 'Send Messages'],
])('without %s', ([permission, name]) => {
  test('a match does not start, and the permission is named', async () => {
    const { ann, world, general, store } = await openBot();
    world.denyBot(general, [permission]);
    expect(await ann.command('play')).toMatchObject({ isPrivate: true, text: expect.stringContaining(name) });
    expect(store.matches.openFor(ann.id)).toEqual([]);
  });

  test.for(['told', 'not told'])('a match waits, when the bot is %s of the loss', async (news) => {
    const bot = await openBot();
    const { ann, world, general, traffic } = bot;
    const duel = await watchDuel(bot);
    if (news === 'told') world.denyBot(general, [permission]);
    else {
      general.deniedTo.set(bot.botUser, PermissionFlagsBits[permission]);
      await duel.runOut();
    }
    await until(() => duel.isPaused);
    const { turn } = duel.match;
    expect((await ann.tap(duel.board, STAY)).text).toContain(name);
    if (permission === 'AttachFiles') await bot.bob.sees(news === 'told' ? name : 'does not say why');

    world.denyBot(general, []);
    expect((await duel.settled()).text).not.toContain(name);
    expect(duel.match).toMatchObject({ state: 'running', turn, rated: true });
    expect(traffic.requests(({ code }) => code === 50013).length).toBeLessThanOrEqual(2);
    await duel.playTurn();
  });
});

test('a result that could not be shown comes with the next tap', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  bot.traffic.fail('edit', 50013, 2);
  await bot.bob.resign();
  await until(() => bot.traffic.requests(({ code }) => code === 50013).length === 2);
  expect((await bot.ann.tap(duel.board, STAY)).text).toBe('This match is over.');
  expect((await duel.settled()).text).toContain('by resignation');
});

test.for([
  ['16 minutes', 16 * MINUTE, []],
  ['an hour', 61 * MINUTE, []],
])('a board changes after %s', async ([, age, refusals]) => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  bot.advanceClock(age);
  await duel.runOut();
  expect(turnOf(await duel.settled())).toBe(3);
  expect(bot.traffic.requests().flatMap(({ code }) => code ?? [])).toEqual(refusals);
  await duel.playTurn();
});

/** The library itself tries four times, so these outlast it. */
const MISHAPS = {
  'a 429': (traffic, kind) => traffic.fail(kind, 429),
  'a run of 500s': (traffic, kind) => traffic.fail(kind, 500, 4),
  'sockets dropped before the request lands': (traffic, kind) => traffic.drop(kind, 'before', 4),
  'sockets dropped after it lands': (traffic, kind) => traffic.drop(kind, 'after', 4),
};

describe.for(Object.entries(MISHAPS))('one board is left, the newest, by %s', ([, mishap]) => {
  test('on an edit, a new message or a deletion', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot, { pace: 'relaxed', pings: true });
    const strikes = ['edit', 'send', 'delete'].map((kind) => mishap(bot.traffic, kind));
    await bot.ann.type('/move stay');
    await strikes[0];
    await bot.bob.type('/move stay');
    await Promise.all(strikes);
    expect((await duel.settled()).pictures[0].alt).toMatch(/turn 3/i);
    expect(bot.pings.filter(({ message }) => turnOf(message) === 3)).toHaveLength(2);
  });

  test('on the answer to /play, to a tap or to /board', async () => {
    const bot = await openBot();
    const { ann, store, traffic } = bot;
    const unlucky = (act) => {
      const strike = mishap(traffic, 'callback');
      act().catch(() => {});
      return strike;
    };
    await unlucky(() => ann.command('play', { level: 'easy' }));
    const solo = new Watched(bot, store.matches.openFor(ann.id)[0].id, [ann]);
    await solo.settled();
    await unlucky(() => ann.tap(solo.board, STAY));
    await until(() => solo.match.turn === 2);
    await solo.settled();
    await unlucky(() => ann.command('board'));
    await bot.restart();
    await solo.settled();
  });
});

test.for(['before', 'after'])(
  'a tap gets its receipt if a socket drops %s its answer lands',
  async (when) => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    await Promise.all([bot.traffic.drop('callback', when), duel.playTurn()]);
  },
);

describe('requests that overtake each other', () => {
  test.for(['edit', 'callback'])('a slow %s does not undo the next turn’s board', async (kind) => {
    const bot = await openBot();
    const solo = await watchSolo(bot);
    const slow = bot.traffic.hold(kind);
    const first = kind === 'edit' ? bot.ann.type('/move stay') : bot.ann.tap(solo.board, STAY);
    first.catch(() => {});
    await slow.arrived;
    await until(() => solo.match.turn === 2);
    await bot.ann.type('/move stay');
    await until(() => solo.match.turn === 3);
    slow.release();
    await until(() => bot.traffic.requests(kind).every(({ status }) => status));
    expect(turnOf(await solo.settled())).toBe(3);
  });

  test('/board, again before the last board is cleared away, leaves one', async () => {
    const bot = await openBot();
    const solo = await watchSolo(bot);
    await Promise.all([1, 2, 3].map(() => bot.ann.command('board')));
    await until(() => solo.boards.length === 1);
    await solo.settled();
  });

  test('a new board that is tapped before the bot knows that it landed is kept', async () => {
    const bot = await openBot();
    const solo = await watchSolo(bot);
    bot.traffic.drop('send', 'after', Number.POSITIVE_INFINITY);
    bot.world.deleteMessage(solo.board);
    const { id } = await until(() => solo.board);
    expect((await solo.playTurn()).id).toBe(id);
  });

  test('an old board that the bot has lost track of goes when it is tapped', async () => {
    const bot = await openBot();
    const solo = await watchSolo(bot);
    const lost = solo.board;
    bot.store.messages.moveTo(solo.stored.id, lost.channel.id, null);
    await until(() => solo.stored.messageId);
    await bot.ann.tap(lost, STAY);
    await until(() => lost.deleted && solo.match.turn === 2);
    await solo.settled();
  });

  test('a board that waits behind another in its channel can still be called up and played', async () => {
    const bot = await openBot();
    const [stuck, waiting] = [await watchSolo(bot, bot.cat), await watchSolo(bot)];
    const slow = bot.traffic.hold('edit');
    await bot.cat.type('/move stay');
    await slow.arrived;
    await bot.ann.type('/move stay');
    await watchSolo(bot, bot.dan);
    expect(turnOf(await bot.ann.tap(await bot.ann.command('board'), STAY))).toBe(3);
    slow.release();
    await Promise.all([stuck.settled(), waiting.settled()]);
  });

  test('a receipt that cannot be cleared away troubles nobody', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    const strike = bot.traffic.fail('deleteReply', 500, 4);
    await duel.playTurn();
    await strike;
    await bot.restart();
    expect(bot.ann.messages.map(({ text }) => text).join()).not.toContain('went wrong');
  });
});

test('names are shown as text, ping nobody and keep to their line', async () => {
  const bot = await openBot();
  const names = ['_a_', '||b||', '@everyone', '[x](y)', '𝓗', '泡泡', '👩‍👩‍👧 :bomb:', 'שלום عالم'];
  names.push(bot.ann.mention, '# big\n> quote', '`a` **b** \\', 'https://a.example', '\u202eflipped');
  const textOf = (node) => (typeof node === 'string' ? node : (node.children ?? []).map(textOf).join(''));
  const markedUp = (nodes) => nodes.filter((node) => typeof node !== 'string').map(({ kind }) => kind);
  // The small print tells what the bot did, which differs from match to match.
  const linesOf = ({ text }) => text.split('\n').filter((line) => !line.startsWith('-# '));
  const read = (message) => markup(linesOf(message).join('\n'), bot.world);

  async function shownFor(name) {
    const channel = bot.addServer(name);
    const person = bot.addPerson(name, {}, channel);
    const solo = await watchSolo(bot, person);
    const board = await solo.playTurn();
    await person.resign();
    return [board, await solo.settled(), await person.command('leaderboard')];
  }

  const plain = await shownFor('Plain');
  for (const name of names) {
    for (const [index, message] of (await shownFor(name)).entries()) {
      expect(read(message).map(textOf).join('')).toContain(name.replace(/[\n\u202e]/g, ''));
      expect(markedUp(read(message))).toEqual(markedUp(read(plain[index])));
      expect(linesOf(message)).toHaveLength(linesOf(plain[index]).length);
      expect(message.pictures[0]?.width).toBe(plain[index].pictures[0]?.width);
      // Fenced in, a name written right to left cannot flip what follows it.
      expect(message.text.replace(/\u2068.*?\u2069/g, '')).not.toMatch(/[\u0590-\u06ff\u202e]/);
    }
  }
  expect(bot.pings).toEqual([]);
});

test.for(['in the channel', 'as an answer'])(
  'a board posted %s that cannot be recorded is the only one',
  async (way) => {
    const bot = await openBot();
    const solo = await watchSolo(bot);
    const posting = bot.traffic.hold(way === 'in the channel' ? 'send' : 'callback');
    if (way === 'in the channel') bot.world.deleteMessage(solo.board);
    else void bot.ann.command('board');
    await posting.arrived;
    const intruder = new Database(bot.databasePath).exec('BEGIN IMMEDIATE');
    posting.release();
    await bot.cat.command('help');
    // By now Discord has forgotten the nonce.
    bot.advanceClock(4 * 60_000);
    const { id } = solo.board;
    intruder.close();
    expect((await solo.settled()).id).toBe(id);
  },
);

test('a live message that no feature keeps is given up, and holds up no other', async () => {
  const bot = await openBot();
  const { store, server, general } = bot;
  const { id } = store.messages.add('retiredKind', 1, { serverId: server.id, channelId: general.id });
  await until(() => store.messages.get(id).lost);
  expect(bot.ann.messages).toEqual([]);
  await (await watchSolo(bot)).playTurn();
});

test('errors are logged without the bot’s token or an interaction’s', async () => {
  const bot = await openBot();
  const { ann, traffic, logged } = bot;
  await watchDuel(bot);
  for (const [kind, error] of [
    ['callback', 10062],
    ['callback', 500],
    ['edit', 99999],
  ]) {
    const before = logged.length;
    traffic.fail(kind, error, error === 500 ? 4 : 1);
    (kind === 'edit' ? bot.bob.type('/move stay') : ann.command('help')).catch(() => {});
    await until(() => logged.length > before);
  }
  await bot.restart();
  const tokens = traffic.requests('callback').map(({ line }) => line.split('/')[3]);
  for (const token of [bot.login.token, ...tokens]) expect(logged.join()).not.toContain(token);
  expect(logged.join()).toContain('99999');
  expect(bot.errors.splice(0).join()).toContain('Internal Server Error');
});
