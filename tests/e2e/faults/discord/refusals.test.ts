// Whatever Discord refuses, play goes on another way, or the players are told why not.
import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../../src/lib/durations.ts';
import { startDuel, turnOf } from '../../playing.ts';
import { openBot } from '../../support/bot.ts';
import { setDeadline } from '../../support/deadline.ts';
import { isDeferral, notJson, UNTIL_LIFTED } from '../../support/traffic.ts';
import { until } from '../../support/until.ts';
import { CLOSED, STAY, watchDuel, watchSolo } from '../watched.ts';

describe('a 429 that asks for minutes', () => {
  test('for a thread leaves matches in the channel, and is not asked for again', async () => {
    const bot = await openBot();
    bot.traffic.rateLimit('startThread', 280, 'resource');
    for (const people of [
      [bot.ann, bot.bob],
      [bot.cat, bot.dan],
    ])
      expect((await watchDuel(bot, { people, threads: true })).board.channel).toBe(bot.general);
    expect(bot.traffic.requests('startThread')).toHaveLength(1);
  });

  test('for edits brings a fresh board', async () => {
    const bot = await openBot();
    const solo = await watchSolo(bot);
    const old = solo.board;
    bot.traffic.rateLimit('edit', 300);
    await bot.ann.type('/move stay');
    await until(() => old.deleted);
    expect(turnOf(await solo.settled())).toBe(2);
  });

  test('for new messages leaves the board in place, with no ping', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot, { pace: 'relaxed', pings: true });
    const { id } = duel.board;
    bot.traffic.rateLimit('send', 300);
    expect((await duel.playTurn()).id).toBe(id);
  });

  test('for deleting an old board holds up no turn', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot, { pace: 'relaxed', pings: true });
    bot.traffic.clearLog();
    const limit = bot.traffic.rateLimit('delete', 300);
    for (const turn of [2, 3]) {
      const board = await bot.ann.sees(`Turn ${turn} of`);
      for (const person of duel.people) await person.tap(board, STAY);
      await limit;
    }
    await bot.ann.sees('Turn 4 of');
    expect(bot.traffic.requests('delete')).toHaveLength(1);
  });

  test('for the connection probe stops no clock, and is not asked for again', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    bot.traffic.rateLimit('gateway', 300);
    for (const _ of [1, 2]) await duel.runOut();
    expect([duel.missedTurns, bot.traffic.requests('gateway').length]).toEqual([[2, 2], 1]);
  });
});

test('passing errors are tried again: a 401, one that is not JSON, one that we do not know, a false 10003', async () => {
  const bot = await openBot();
  const solo = await watchSolo(bot);
  for (const failure of [401, notJson(403), 40004, 40006, 40333, 99999, 10003]) {
    const { turn } = solo.match;
    const strike = bot.traffic.fail('edit', failure);
    await bot.ann.type('/move stay');
    await strike;
    expect(turnOf(await solo.settled())).toBe(turn + 1);
  }
});

test.for([500, 30034])(
  'a bot whose commands are refused with %s serves, and tries again',
  async (failure) => {
    const bot = await openBot();
    const solo = await watchSolo(bot);
    const refusal = bot.traffic.fail('register', failure, UNTIL_LIFTED);
    await bot.restart();
    await solo.playTurn();
    refusal.lift();
    await until(() => bot.traffic.requests('register').at(-1).status === 200, undefined, 30 * SECOND);
  },
);

test('where uploads are limited, a match is played in words until they are back', async () => {
  const { ann, server } = await openBot();
  server.uploadsLimited = true;
  const board = await ann.command('play');
  expect(board).toMatchObject({ isPrivate: false, pictures: [], text: expect.stringContaining('`stay`') });
  expect(turnOf(await ann.tap(board, STAY))).toBe(2);
  await ann.type('/move stay');
  await until(() => turnOf(board.now) === 3);
  expect((await ann.command('help')).pictures).toEqual([]);

  server.uploadsLimited = false;
  expect((await ann.tap(board, '💣')).pictures).toHaveLength(1);
});

test.for(['AutoMod', 'the link filter'])(
  'where %s blocks a name, the board goes without names',
  async (by) => {
    const bot = await openBot();
    if (by === 'AutoMod') bot.server.blockedByAutoMod = /Ann/;
    else bot.traffic.fail(({ body }) => /Ann/.test(JSON.stringify(body)), 240000, UNTIL_LIFTED);
    const solo = await watchSolo(bot);
    expect((await solo.playTurn()).text).toContain('**A** A ·');
  },
);

test('a board that is refused in every form pauses its match, says so, and is tried again', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const refusal = bot.traffic.fail('edit', 99999, UNTIL_LIFTED);
  await duel.runOut();
  expect((await bot.ann.sees('Discord refuses the board')).text).toContain(bot.bob.mention);
  expect(duel.stored.retryAt - Date.now()).toBeLessThanOrEqual(5 * SECOND);
  expect(duel.isPaused).toBe(true);
  refusal.lift();
  expect(turnOf(await duel.settled())).toBe(3);
});

test('a lobby whose board can be shown nowhere, with nobody told, does not stay open', async () => {
  const { ann, traffic, store, errors } = await openBot();
  traffic.fail(/^POST/, 99999, UNTIL_LIFTED);
  ann.command('play', { humans: 2 }).catch(() => {});
  await until(() => store.matches.find(1)?.endedAt);
  expect(store.matches.get(1)).toMatchObject(CLOSED);
  expect(errors.splice(0).join()).toContain('99999');
});

test('a hint and a replay come although their deferral seemed to fail', async () => {
  const bot = await openBot();
  const { ann, traffic } = bot;
  await (await watchSolo(bot)).playTurn();
  traffic.fail(isDeferral, 500, { when: 'after' });
  await ann.tap(await ann.command('hint'), /hint/i);
  await ann.sees('💡', 45 * SECOND);
  await ann.resign();
  traffic.fail(isDeferral, 500, { when: 'after' });
  expect((await ann.command('replay')).pictures[0].type).toBe('image/gif');
  expect(traffic.requests(({ code }) => code === 40060)).toHaveLength(2);
});

test('a tap that changes only the words lists the picture that it keeps', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const own = await bot.ann.tap(duel.board, '☰');
  const { pictures } = duel.board;
  bot.traffic.clearLog();
  expect((await bot.ann.tap(own, STAY)).pictures).toEqual(own.pictures);
  expect((await duel.settled()).pictures).toEqual(pictures);
  for (const kind of ['callback', 'edit']) expect(bot.traffic.requests(kind)[0].files).toBe(0);
});

describe('a deleted board', () => {
  test('comes back with the time that it had', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot, { pace: 'relaxed' });
    setDeadline(bot.store, duel.id, Date.now() + MINUTE);
    const deletedAt = Date.now();
    bot.world.deleteMessage(duel.board);
    await duel.settled();
    expect(duel.match.deadline).toBeGreaterThan(deletedAt + MINUTE - SECOND);
    expect(duel.match.deadline).toBeLessThan(Date.now() + MINUTE);
  });

  test.for([0, 30])('comes back if another bot deletes it %i ms after it is posted', async (after) => {
    const bot = await openBot();
    const cleaner = bot.addCleaner(bot.general, { after, times: 2 });
    bot.ann.command('play').catch(() => {});
    await until(() => bot.traffic.requests('send').length === 2 && bot.ann.messages.length === 1);
    expect([cleaner.deleted, turnOf(await bot.ann.tap(bot.ann.messages[0], STAY))]).toEqual([2, 2]);
  });
});

describe('a place where a board would not work', () => {
  test('is refused with the reason', async () => {
    const { ann, world, server, general, botUser } = await openBot();
    const thread = ann.in(world.addThread(general, 'secret', { isPrivate: true, owner: ann.user }));
    expect((await thread.command('play')).text).toContain(`Mention <@${botUser.id}>`);
    thread.say(`<@${botUser.id}>`);
    expect(turnOf(await thread.command('play'))).toBe(1);

    const voice = world.addChannel(server, 'voice', 'voice');
    world.denyBot(voice, ['Connect']);
    expect((await ann.in(voice).command('play')).text).toContain('**Connect**');
  });

  test('is not used: no thread for a player who cannot write in one', async () => {
    const bot = await openBot();
    bot.world.deny(bot.general, bot.bob.user, ['SendMessagesInThreads']);
    expect((await startDuel(bot)).channel).toBe(bot.general);
    expect(bot.threads()).toEqual([]);
  });
});

test('a refusal that no permission explains names none, and a time-out is named', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const refusal = bot.traffic.fail(/^(POST|PATCH) \/channels/, 50013, UNTIL_LIFTED);
  await duel.runOut();
  expect((await bot.ann.sees('does not say why')).text).not.toContain('**Send');
  refusal.lift();
  bot.world.members.timeOut(bot.server, bot.botUser);
  expect((await bot.ann.tap(duel.board, STAY)).text).toContain('time-out');
  bot.world.members.timeOut(bot.server, bot.botUser, false);
  await duel.settled();
});

test('/settings offers several kinds of channel, and knows what each needs', async () => {
  const { ann, world, server, unannounced } = await openBot();
  const kinds = ['forum', 'forum', 'announcement', 'stage'];
  const [forum, closed, news, stage] = kinds.map((kind) => world.addChannel(server, kind, kind));
  const unheardOf = unannounced(() => world.addChannel(server, 'new'));
  world.denyBot(forum, ['SendMessages']);
  world.denyBot(closed, ['SendMessagesInThreads']);
  world.denyBot(stage, ['Connect']);
  const { text } = await ann.select(
    await ann.command('settings'),
    [forum, closed, news, stage, unheardOf],
    /every channel/,
  );
  expect(text.split('\n').slice(1)).toEqual([
    `❌ <#${closed.id}>: I need **Send Messages in Threads**.`,
    `❌ <#${stage.id}>: I need **Connect**.`,
    expect.stringContaining(`<#${unheardOf.id}>: I cannot see`),
  ]);
});

test('a paused match that a manager ends no longer says that it waits', async () => {
  const bot = await openBot();
  const { ann } = bot;
  const duel = await watchDuel(bot, { people: [bot.bob, bot.cat] });
  bot.world.denyBot(bot.general, ['AttachFiles']);
  await ann.sees('The match waits');
  await ann.tap(await ann.select(await ann.command('settings'), [String(duel.id)]), 'End it');
  expect((await bot.bob.sees('Ended by a moderator')).text).not.toContain('waits');
});

test.for([
  ['asks the bot to reconnect', (gateway) => gateway.askToReconnect()],
  ['ends its session', (gateway) => gateway.invalidate({ resumable: false })],
])('when Discord %s, no turn is lost and the board shows the new deadline', async ([, strike]) => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  strike(bot.gateway);
  duel.fall();
  await until(() => duel.match.deadline > Date.now(), undefined, 30 * SECOND);
  const shown = Number(/<t:(\d+):R>/.exec((await duel.settled()).text)[1]) * SECOND;
  expect(Math.abs(duel.match.deadline - shown)).toBeLessThan(3 * SECOND);
  expect(duel.missedTurns).toEqual([0, 0]);
});
