import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../../src/lib/durations.ts';
import { LONGEST_GAP } from '../../../src/match/upkeep/clock.ts';
import { STAY } from '../../e2e/faults/watched.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { shortenRests } from '../../e2e/support/rests.ts';
import { UNTIL_LIFTED } from '../../e2e/support/traffic.ts';
import { until } from '../../e2e/support/until.ts';
import { hostTournament } from './host.ts';

/** Moves both of the host's clocks, by steps so short that the bot never takes itself to have been away. */
function movedClock({ store }) {
  let ahead = 0;
  for (const clock of [Date, performance]) {
    const realNow = clock.now.bind(clock);
    const moved = vi.spyOn(clock, 'now').mockImplementation(() => realNow() + ahead);
    onTestFinished(() => moved.mockRestore());
  }
  const lastHeartbeat = () => store.sql.number('SELECT max(at) FROM shardHeartbeats', {});
  return async (time) => {
    for (const end = Date.now() + time; Date.now() < end; ) {
      const before = Date.now();
      ahead += LONGEST_GAP - 7 * SECOND;
      await until(() => lastHeartbeat() > before);
    }
  };
}

test('twelve minutes of 503 on the channel routes cost a round no match and no replay', async () => {
  shortenRests();
  const bot = await openBot();
  const { ann, bob, cat, dan, store, traffic } = bot;
  const pass = movedClock(bot);
  const { card, now, round, boardOf, lose } = await hostTournament(bot, [ann, bob, cat, dan], {
    format: 'knockout',
    pace: 'live',
  });
  await ann.tap(card, 'Start');
  const first = await round(1);
  const boards = await Promise.all(first.map(({ matchId }) => boardOf(matchId)));
  const matches = () => first.map(({ matchId }) => store.matches.get(matchId));

  // One match is left on turn 1, which could still be called off, and the other gets under way.
  const outage = traffic.fail(/ \/channels\//, 503, UNTIL_LIFTED);
  await first[0].players[0].tap(boards[0], STAY);
  for (const player of first[1].players) await player.tap(boards[1], STAY);
  await until(() => matches().every(({ deadlineKind }) => deadlineKind === 'pause'));
  const pauseEnds = matches()[0].deadline;
  await pass(12 * MINUTE);
  expect(pauseEnds).toBeLessThan(Date.now());
  expect(matches()).toMatchObject([1, 2].map((turn) => ({ state: 'running', turn, deadlineKind: 'pause' })));

  outage.lift();
  const pingsBefore = bot.pings.length;
  while (matches().some(({ deadlineKind }) => deadlineKind !== 'turn')) await pass(SECOND);
  for (const { deadline, players } of matches()) {
    expect(deadline).toBeGreaterThan(Date.now() + 10 * MINUTE);
    expect(players.map(({ missedTurns }) => missedTurns)).toEqual([0, 0]);
  }
  const calls = bot.pings.slice(pingsBefore).filter(({ message }) => message.text.includes('interrupted'));
  for (const { id } of [first[0].players[1], ...first[1].players])
    expect(calls.map(({ who }) => who)).toContain(id);
  expect(now().pairings).toMatchObject(first.map(({ matchId }) => ({ matchId, replays: 0 })));

  await lose(first[0], first[0].players[1]);
  await first[1].players[1].in(boards[1].channel).resign();
  const [final] = await round(2);
  expect(new Set(final.players)).toEqual(new Set(first.map(({ players }) => players[0])));
});
