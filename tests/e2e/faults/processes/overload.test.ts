import { setImmediate } from 'node:timers/promises';
import { SnowflakeUtil } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Admission } from '../../../../src/discord/admission/admission.ts';
import { UnservedPlayers } from '../../../../src/discord/admission/unserved-players.ts';
import { DiscordClock } from '../../../../src/discord/api/discord-clock.ts';
import { FEATURES } from '../../../../src/features.ts';
import { MINUTE, SECOND } from '../../../../src/lib/durations.ts';
import { turnOf } from '../../playing.ts';
import { openBot } from '../../support/bot.ts';
import { until } from '../../support/until.ts';
import { openHost } from '../hosting.ts';
import { STAY, watchDuel, watchSolo } from '../watched.ts';

describe('admission', () => {
  /** Time passes only as the work takes it. Discord's clock is `skew` ahead of the host's. */
  function openDoor({ workTime = 0, skew = 0 } = {}) {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    const door = { served: [], toldBusy: [], accepts: true };
    const unserved = new UnservedPlayers();
    const admission = new Admission(new DiscordClock(), unserved, {
      urgencies: new Map(FEATURES.flatMap(({ urgencies = {} }) => Object.entries(urgencies))),
      async serve({ customId }) {
        door.served.push(customId);
        vi.advanceTimersByTime(workTime);
      },
    });
    const epoch = Date.now() + skew;
    function send(customId, { age = 0, userId = '1' } = {}) {
      const id = String(SnowflakeUtil.generate({ timestamp: Math.round(epoch + performance.now() - age) }));
      const post = async () => (door.accepts ? door.toldBusy.push(customId) : Promise.reject());
      admission.receive({
        id,
        customId,
        user: { id: userId },
        locale: 'en-US',
        client: { rest: { post } },
        isAutocomplete: () => false,
      });
    }
    async function settle() {
      for (let pass = 0; pass < 200; pass++) await setImmediate();
    }
    return Object.assign(door, { unserved, send, settle });
  }

  test('serves matches in play first, then new ones, then replays', async () => {
    const { send, settle, served } = openDoor();
    for (const id of ['replay|1', 'rematch|1', 'order|2|1|up']) send(id);
    await settle();
    expect(served).toEqual(['order|2|1|up', 'rematch|1', 'replay|1']);
  });

  test('works for about a second of a flood, and tells the rest that it is busy', async () => {
    const { send, settle, served, toldBusy, unserved } = openDoor({ workTime: 10 });
    send('replay|1');
    for (let user = 0; user < 120; user++) send(`order|${user}`, { userId: String(user) });
    await settle();
    expect(served.length).toBeGreaterThan(80);
    expect(new Set([...served, ...toldBusy]).size, 'each gets one answer').toBe(121);
    expect(served.filter((id) => toldBusy.includes(id))).toEqual([]);
    expect(toldBusy).toContain('replay|1');
    const [refused] = toldBusy.flatMap((id) => id.match(/^order\|(.+)/)?.[1] ?? []);
    expect(['0', refused, refused].map((userId) => unserved.take(userId))).toEqual([false, true, false]);
  });

  test('owes a turn to someone whose 💣 was served and whose arrow was not', async () => {
    const { send, settle, served, unserved } = openDoor({ workTime: 2.1 * SECOND });
    for (const id of ['arm|1', 'order|1']) send(id);
    await settle();
    expect([served, unserved.take('1')]).toEqual([['arm|1'], true]);
  });

  test.for([-MINUTE, 0, MINUTE])(
    'knows what is too late on a host whose clock is off by %i ms',
    async (skew) => {
      const door = openDoor({ skew });
      door.send('order|prompt');
      door.send('order|slow', { age: 2.3 * SECOND });
      door.send('order|late', { age: 3.1 * SECOND });
      await door.settle();
      expect([door.served, door.toldBusy]).toEqual([['order|prompt'], ['order|slow']]);
    },
  );

  test('corrects its reckoning if Discord takes an answer that seemed too late', async () => {
    const { send, settle, served } = openDoor();
    for (const [name, age] of [
      ['wild', -MINUTE],
      ['doubted', 0],
      ['next', 0],
    ]) {
      send(`order|${name}`, { age });
      await settle();
    }
    expect(served).toEqual(['order|wild', 'order|next']);
  });
});

test('an order that waited out a stall is not played, and costs its player no turn', async () => {
  const host = await openHost();
  host.advanceClock(MINUTE);
  const bot = await host.serve();
  const duel = await watchDuel(host);
  await host.bob.tap(duel.board, STAY);
  await duel.settled();

  void bot.kill('SIGSTOP');
  await expect(host.ann.type('/move stay')).rejects.toThrow('This interaction failed');
  duel.fall();
  void bot.kill('SIGCONT');
  await duel.isGivenTime();
  expect(duel.match.orders).toEqual([undefined, 'stay']);
  await host.ann.type('/move stay');
  await until(() => duel.match.turn === 3);
});

test('a host clock that is set back stalls no board, and lengthens no turn', async () => {
  const bot = await openBot();
  const [solo, duel] = [await watchSolo(bot, bot.cat), await watchDuel(bot, { pace: 'relaxed' })];
  await bot.cat.type('/move stay');
  await solo.settled();

  const realNow = Date.now;
  const setBack = vi.spyOn(Date, 'now').mockImplementation(() => realNow() - 2 * MINUTE);
  onTestFinished(() => setBack.mockRestore());
  // Discord's own clock has not moved.
  bot.advanceClock(2 * MINUTE);
  await bot.cat.type('/move stay');
  expect(turnOf(await solo.settled())).toBe(3);
  await until(() => duel.match.deadline && duel.match.deadline <= Date.now() + 5 * MINUTE);
});
