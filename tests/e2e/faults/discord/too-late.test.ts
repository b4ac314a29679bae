// An interaction that was started in time, and then could not be answered.
import { expect, onTestFinished, test, vi } from 'vitest';
import { Focuses } from '../../../../src/discord/focus.ts';
import { SECOND } from '../../../../src/lib/durations.ts';
import { turnOf } from '../../playing.ts';
import { openBot } from '../../support/bot.ts';
import { isDeferral } from '../../support/traffic.ts';
import { until } from '../../support/until.ts';
import { STAY, watchDuel, watchSolo } from '../watched.ts';

/** Makes Discord's 3 s pass at once, for it and for the bot. */
function skipAnswerTime(bot) {
  const realNow = performance.now.bind(performance);
  const skipped = vi.spyOn(performance, 'now').mockImplementation(() => realNow() + 3.1 * SECOND);
  onTestFinished(() => skipped.mockRestore());
  bot.advanceClock(3.1 * SECOND);
}

const hasFailed = ({ logged }) => until(() => logged.join().includes('An interaction got no answer'));

test.for([STAY, '💣'])(
  '%s changes nothing if it is held up before its commit, and costs no turn',
  async (key) => {
    const bot = await openBot();
    const duel = await watchDuel(bot);
    await bot.bob.tap(duel.board, STAY);
    // The last thing that the bot does before the action itself.
    const stall = vi.spyOn(Focuses.prototype, 'set').mockImplementationOnce(() => skipAnswerTime(bot));
    onTestFinished(() => stall.mockRestore());
    bot.ann.tap(duel.board, key).catch(() => {});
    await hasFailed(bot);
    expect([duel.match.turn, duel.match.players[0].armed]).toEqual([2, null]);
    duel.fall();
    await duel.isGivenTime();
  },
);

test('a typed order whose receipt was lost is not played twice by its retry', async () => {
  const bot = await openBot();
  const solo = await watchSolo(bot);
  const receipt = bot.traffic.hold('callback');
  bot.ann.type('/move stay').catch(() => {});
  await receipt.arrived;
  await until(() => solo.match.turn === 2);
  skipAnswerTime(bot);
  const question = await bot.ann.type('/move stay');
  receipt.release();
  expect([question.text, solo.match.turn]).toEqual([expect.stringMatching(/turn 1.+not played/), 2]);
  await bot.ann.tap(question, 'Play it');
  await until(() => turnOf(solo.board) === 3);
  expect((await bot.ann.type('/move stay')).text).toContain('✓ Turn 3');
});

test('/play opens nothing once the look at its private thread has taken too long', async () => {
  const bot = await openBot();
  const { ann, world, general, botUser } = bot;
  const inThread = ann.in(world.addThread(general, 'secret', { isPrivate: true, owner: ann.user }));
  inThread.say(`<@${botUser.id}>`);
  const look = bot.traffic.hold('getChannel');
  inThread.command('play').catch(() => {});
  await look.arrived;
  skipAnswerTime(bot);
  look.release();
  await hasFailed(bot);
  expect(bot.store.matches.openFor(ann.id)).toEqual([]);
});

test('a hint that can no longer be shown is not paid for', async () => {
  const bot = await openBot();
  const solo = await watchSolo(bot);
  const warning = await bot.ann.command('hint');
  bot.traffic.fail('callback', 10062, 2);
  bot.ann.tap(warning, 'Show the hint').catch(() => {});
  await hasFailed(bot);
  expect(bot.traffic.requests(isDeferral)).not.toEqual([]);
  expect(solo.match.hinted).toBe(false);
});
