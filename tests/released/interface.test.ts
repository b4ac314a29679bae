// What people and old messages rely on. A line here may be added, and never changed or removed.

import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/list.ts';
import { press } from '../../src/discord/buttons.ts';
import { FEATURES } from '../../src/features.ts';
import { findGame } from '../../src/games/list.ts';

test.each([
  'order|1|2|bomb corner up left',
  'confirm|1|2|stay',
  'arm|1|2|bomb',
  'arm|1|2|',
  ...'menu board words hint takeHint askResign resign join leave start rematch nextLevel easierLevel lobbyLike replay jump shareReplay review watch callRole endMatch leaveListed'
    .split(' ')
    .map((name) => `${name}|1`),
  ...'step|1|0|2 reviewPage|1|0 help|tanks helpDetails|tanks forget matches|0 reminders|off react|1|thanks'.split(
    ' ',
  ),
  ...'find|bomber|live withdrawWait|1 ready|1 playMeanwhile|1 cancelListed|1'.split(' '),
  ...'standings|9|bomber|week|3|server|people record|9|bubbles|9|world settingsPage|queue||'.split(' '),
  ...'tournament|1|join tournamentPage|1|1|0|standings tournamentList|0 organise|1|panel|0'.split(' '),
  ...'channels pace language threadsOn threadsOff pingsOn pingsOff end'
    .split(' ')
    .map((setting) => `setting|${setting}`),
])('the button %s is still understood', async (id) => {
  // With no interaction to answer, a handler may fail. An id that is not understood reaches none.
  const pressing = async () => press({ features: FEATURES }, id) ?? 'not understood';
  expect(await pressing().catch(() => 'handled')).not.toBe('not understood');
});

test.each([
  ['bomber', 'bomb corner up left', 'bomb left up'],
  ['bomber', 'left left', 'left left'],
  ['tanks', 'orbit clockwise', 'orbit clockwise'],
])('the %s key "%s" still gives its order', (id, input, order) => {
  const game = findGame(id, 1);
  const position = id === 'tanks' ? game.setUp('keys', [0, 1]) : game.parse('bomber turn=1\nB . #\n. . A');
  expect(game.readKey(position, 0, input)).toEqual({ order });
});

test('every command, option and choice is still offered', () => {
  const offered = COMMANDS.flatMap(({ definition: { name, options } }) => [
    name,
    ...options.flatMap((option) => [
      `${name}.${option.name}`,
      ...(option.choices ?? []).map(({ value }) => `${name}.${option.name}=${value}`),
    ]),
  ]);
  const released = `
    play.game=bomber play.game=classic play.game=bubbles play.game=tanks
    play.level=easy play.level=normal play.level=hard play.level=expert
    play.pace=live play.pace=relaxed play.pace=daily play.bots play.opponent play.humans play.teams
    move.order board.text resign hint help.game puzzle settings forget profile.player replay.match review.match
    leaderboard.game leaderboard.period=week leaderboard.period=month leaderboard.period=all`;
  const games = ['bomber', 'classic', 'bubbles', 'tanks'].flatMap((id) => [
    `help.game=${id}`,
    `leaderboard.game=${id}`,
  ]);
  expect(offered).toEqual(expect.arrayContaining([...released.trim().split(/\s+/), ...games]));
});
