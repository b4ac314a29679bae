import { describe, expect, test } from 'vitest';
import { openMatch } from '../../../../src/features/play/lobby/opening.ts';
import { ratingTable } from '../../../../src/features/ratings/index.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../../src/lib/durations.ts';
import { forgetPerson } from '../../../../src/match/jobs/erasure.ts';
import { submit } from '../../../../src/match/submit.ts';
import { turnOf } from '../../playing.ts';
import { openBot } from '../../support/bot.ts';
import { setDeadline } from '../../support/deadline.ts';
import { until } from '../../support/until.ts';
import { CLOSED, letTimePass, Watched, watchDuel, watchSolo } from '../watched.ts';

const FOR_EVER = Number.POSITIVE_INFINITY;

const isCutOff = ({ logged }) => logged.some((line) => line.includes('out of reach'));

describe('time away costs nobody a turn', () => {
  test('after a restart, a turn has the time that it had, and its board says so', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot, { pace: 'relaxed' });
    const solo = await watchSolo(bot, bot.cat);
    const wentDown = Date.now() - HOUR;
    await bot.restart(async () => {
      bot.store.shardHeartbeats.record({ ids: [0], count: 1 }, wentDown);
      setDeadline(bot.store, duel.id, wentDown + 4 * MINUTE);
      bot.traffic.clearLog();
    });
    await duel.isGivenTime();
    const { deadline } = duel.match;
    expect(deadline).toBeGreaterThanOrEqual(wentDown + HOUR + 4 * MINUTE);
    expect(deadline).toBeLessThanOrEqual(Date.now() + 4 * MINUTE);
    // The board is drawn before it is delivered, and the clock starts then: it may promise less, but never more.
    const shown = Number(/<t:(\d+):R>/.exec((await duel.settled()).text)[1]) * SECOND;
    expect(shown).toBeGreaterThan(wentDown + HOUR + 4 * MINUTE - SECOND);
    expect(shown).toBeLessThanOrEqual(deadline);
    await solo.settled();
    expect(bot.traffic.requests('edit'), 'a board with no clock is left alone').toHaveLength(1);
    await duel.playTurn();
  });

  test('after a day away, the players of a live match are pinged, and no live clock runs until both are back', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot, { pings: true });
    const before = duel.board;
    const wentDown = Date.now() - DAY;
    await bot.restart(async () => {
      bot.store.shardHeartbeats.record({ ids: [0], count: 1 }, wentDown);
      bot.store.sql.update('matches', { createdAt: wentDown }, { id: duel.id });
      setDeadline(bot.store, duel.id, wentDown + 10 * SECOND);
    });
    await duel.isGivenTime();
    const board = await duel.settled();
    expect(board.id).not.toBe(before.id);
    expect(board.pinged).toHaveLength(2);
    expect(board.text).toContain('interrupted');
    expect(duel.match.deadline).toBeGreaterThan(Date.now() + 23 * HOUR);
    expect((await duel.playTurn()).text).not.toContain('interrupted');
    expect(duel.match.deadline).toBeLessThanOrEqual(Date.now() + 30 * SECOND);
  });

  test('when the gateway drops and the session resumes', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    bot.gateway.drop();
    duel.fall();
    await duel.isGivenTime();
    await duel.playTurn();
  });

  test('when the gateway turns the bot away, and it misses what happens meanwhile', async () => {
    const bot = await openBot();
    const { gateway, world, store } = bot;
    const duel = await watchDuel(bot);
    const leaving = bot.addServer('Leaving');
    const abandoned = await watchSolo(bot, bot.cat.in(leaving));
    gateway.refusing = true;
    gateway.drop({ resumable: false });
    duel.fall();
    world.setServerStatus(leaving.server, 'removed');
    await until(() => gateway.refused > 1);
    gateway.refusing = false;
    await until(() => gateway.connectedShards.length > 0, undefined, 30 * SECOND);
    await duel.isGivenTime();
    await duel.playTurn();
    expect(abandoned.match).toMatchObject(CLOSED);
    expect(store.servers.get(leaving.server.id).removedAt).not.toBeNull();
  });

  test('when the gateway has gone dead without closing', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    bot.gateway.deaf = true;
    duel.fall();
    await until(() => isCutOff(bot) || duel.match.turn > 2);
    expect(duel.match.turn).toBe(2);
    bot.gateway.deaf = false;
    await duel.isGivenTime();
  });

  test('when no request gets through', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    bot.traffic.drop('any', 'before', FOR_EVER);
    duel.fall();
    await until(() => isCutOff(bot));
    bot.traffic.clearFaults();
    await duel.isGivenTime();
    await duel.playTurn();
  });

  test('when the server has an outage', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    bot.world.setServerStatus(bot.server, 'outage');
    await until(() => duel.isPaused);
    // It outlasts the pause.
    duel.fall();
    await duel.isGivenTime();
    expect(duel.isPaused).toBe(true);
    const backAt = Date.now();
    bot.world.setServerStatus(bot.server, 'present');
    await duel.settled();
    expect(duel.match.deadline).toBeGreaterThanOrEqual(backAt + 30 * SECOND);
    expect(duel.match).toMatchObject({ turn: 2, rated: true });
    await duel.playTurn();
  });

  test('when the bot is stopped just as a deadline falls', async () => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    const answer = bot.traffic.hold('callback');
    const probe = bot.traffic.hold(/GET \/gateway$/);
    duel.fall();
    await probe.arrived;
    bot.cat.command('help').catch(() => {});
    await answer.arrived;
    const restarting = bot.restart();
    probe.release();
    await until(() => bot.traffic.requests(/GET \/gateway$/).every(({ status }) => status));
    answer.release();
    await restarting;
    expect(duel.match.turn).toBe(2);
    await duel.isGivenTime();
  });
});

test('a turn’s clock starts when its board is delivered', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const edit = bot.traffic.hold('edit');
  await duel.runOut();
  await edit.arrived;
  expect(duel.match).toMatchObject({ turn: 3, deadline: null });
  const deliveredAt = Date.now();
  edit.release();
  await duel.settled();
  expect(duel.match.deadline).toBeGreaterThanOrEqual(deliveredAt + 30 * SECOND);
});

test('changes that pile up behind an edit go out as one', async () => {
  const bot = await openBot();
  const duel = await watchDuel(bot);
  const edit = bot.traffic.hold('edit');
  bot.traffic.clearLog();
  for (const _ of [1, 2, 3]) {
    for (const person of duel.people) await person.type('/move stay');
    await edit.arrived;
  }
  edit.release();
  expect(turnOf(await duel.settled())).toBe(5);
  expect(bot.traffic.requests('edit')).toHaveLength(2);
});

test('a hundred deadlines that fall together cost one edit each, within the rate limits', async () => {
  const bot = await openBot({ rateLimits: true });
  const { store, world, server, traffic } = bot;
  const channels = Array.from({ length: 25 }, (_, index) => world.addChannel(server, `room-${index}`));
  store.servers.update(server.id, { pings: false });
  const duels = store.transaction(() =>
    Array.from({ length: 100 }, (_, index) => {
      const [host, guest] = ['1', '2'].map((seat) => ({ id: `${seat}${index}`, name: 'Someone' }));
      const place = { serverId: server.id, channelId: channels[index % 25].id };
      const { id } = openMatch(store, place, { game: 'bomber', host, opponent: guest });
      submit(store, id, { kind: 'join', person: guest, isNewcomer: false, busy: [] });
      for (const person of [host, guest])
        submit(store, id, { kind: 'order', turn: 1, userId: person.id, order: 'stay' });
      return new Watched(bot, id, []);
    }),
  );
  // One at a time: the bot shares this thread, and reading all hundred at each look would starve it.
  async function allShown(turn) {
    const isShown = ({ match }) => match.turn === turn && match.deadline;
    for (const duel of duels) await until(() => isShown(duel), undefined, 30 * SECOND);
  }
  await allShown(2);

  for (const duel of duels) duel.fall();
  await allShown(3);
  expect(traffic.requests(({ status }) => status === 429)).toEqual([]);
  for (const duel of duels) {
    const { id } = await duel.settled();
    const edits = traffic.requests(({ line }) => line.endsWith(`/messages/${id}`));
    expect(edits).toHaveLength(1);
    expect(duel.match.deadline).toBeGreaterThanOrEqual(edits[0].at + 30 * SECOND);
  }
});

test('a match that is erased while its bot thinks and its board is on the way is passed over', async () => {
  const bot = await openBot();
  await bot.ann.command('play', { level: 'expert' });
  const edit = bot.traffic.hold('edit');
  await bot.ann.type('/move stay');
  await edit.arrived;
  const [{ id }] = bot.store.matches.openFor(bot.ann.id);
  forgetPerson(bot.store, bot.ann.id);
  edit.release();
  await letTimePass(bot);
  expect(bot.store.matches.find(id)).toBeUndefined();
  expect(bot.logged).toEqual([]);
});

describe('a server that removes the bot', () => {
  test('loses its data after 30 days, and not before', async () => {
    const bot = await openBot();
    const { store, world } = bot;
    const [recent, old] = await Promise.all(
      [29, 31].map(async (days) => {
        const channel = bot.addServer(`${days} days ago`);
        const person = bot.addPerson('Someone', {}, channel);
        const solo = await watchSolo(bot, person);
        await solo.playTurn();
        await person.resign();
        const { server } = channel;
        world.setServerStatus(server, 'removed');
        await until(() => store.servers.get(server.id).removedAt);
        store.servers.setRemovedAt(server.id, Date.now() - days * DAY);
        return () => ({
          match: !!store.matches.find(solo.id),
          rating: !!ratingTable(store).standingOf(
            { ladderId: server.id, game: 'bomber', period: 'all' },
            person.id,
          ),
          server: store.servers.onShards({ ids: [0], count: 1 }).some(({ id }) => id === server.id),
        });
      }),
    );
    await until(() => !old().server);
    expect(old()).toEqual({ match: false, rating: false, server: false });
    expect(recent()).toEqual({ match: true, rating: true, server: true });
  });
});
