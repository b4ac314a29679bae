import { expect, test, vi } from 'vitest';
import { withPuzzleBadge } from '../../../src/features/badges/cards.ts';
import { badgesOf, puzzleBadgeDate } from '../../../src/features/badges/earning.ts';
import { featsOf } from '../../../src/features/badges/feats.ts';
import { badgeTable } from '../../../src/features/badges/store.ts';
import { attemptTable } from '../../../src/features/puzzle/store.ts';
import { presentTry } from '../../../src/features/puzzle/tries.ts';
import { findGame } from '../../../src/games/list.ts';
import { DAY, dateOf } from '../../../src/lib/durations.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { replay } from '../../../src/match/record.ts';
import { processFinishedMatches } from '../../../src/match/upkeep/finishes.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { ann, bob, cat, dan, openClub, PLACE } from '../../match/support.ts';
import { BOT, settle, times, voidMatch } from '../ratings/support.ts';

const SHARDS = { ids: [0], count: 1 };
const awardBadges = (store) => processFinishedMatches(store, SHARDS, (error) => expect.fail(error));

/** What Ann earns, in seat A, by winning a match that is played from a drawing. */
function featsIn(drawing, orders, teams = orders[0].map((_, seat) => seat)) {
  const { store } = openClub();
  const game = drawing.trim().split(' ')[0];
  const { rulesVersion } = findGame(game, drawing.includes('rules=2') ? 2 : undefined);
  const people = [ann, bob, cat, dan].slice(0, teams.length);
  const players = people.map(({ id }, seat) => ({ seat, team: teams[seat], userId: id, homeName: null }));
  const player = Object.assign(players[0], { verdict: 'won' });
  const record = { game, rulesVersion, seed: 's', startPosition: drawing, resignedTurns: [], orders };
  const match = { id: 1, game, ladderId: '100', endedAt: 1, players };
  return featsOf({ store, match, player, userId: ann.id, moments: () => replay(record) }, ['beatPerson']);
}

const STAY = ['stay', 'stay', 'stay', 'stay'];

test.each([
  ['one blast', 'A . . .\n. B a1 C\nD . . .', [0, 1, 2, 3], true],
  ['two blasts', 'A . . . . . .\nB a1 # # # a1 C\nD . . . . . .', [0, 1, 2, 3], false],
  ['one blast, of whom one is a team-mate', 'A . . .\n. B a1 C\nD . . .', [0, 1, 0, 1], false],
  ['someone else’s blast', 'A . . .\n. B d1 C\nD . . .', [0, 1, 2, 3], false],
])('two players caught by %s', (_, board, teams, isEarned) => {
  for (const game of ['bomber', 'bubbles'])
    expect(featsIn(`${game} rules=2\n${board}`, [STAY], teams).includes('doubleBlast')).toBe(isEarned);
});

test.each([
  ['A b1 . . . B\nA: hearts=2', ['lastHeart']],
  ['A b1 . . . B', []],
  ['A . . . a1 B\nB: hearts=2', []],
  ['A . . . a1 B\nB: hearts=1 score=5\nA: score=4', []],
])('%j earns %j', (board, earned) => {
  expect(featsIn(`bomber rules=2\n${board}`, [['stay', 'stay']])).toEqual(earned);
});

test('two hits for none are no scratch, and overtaking from five points behind is a comeback', () => {
  const board = 'bomber rules=2\nA # . a1 B\n# # # # .\n# # # # a3\nB: score=5';
  expect(
    featsIn(
      board,
      times(3, () => ['stay', 'stay']),
    ),
  ).toEqual(['untouched', 'comeback']);
});

test('freeing a team-mate is a rescue', () => {
  const board = 'bubbles rules=2\n# A # B\n. C b1 #\n# # # D\nC: team=0\nD: team=1';
  const orders = [STAY, ['down', 'stay', 'stay', 'stay']];
  expect(featsIn(board, orders, [0, 1, 0, 1])).toContain('rescue');
});

test('a badge takes a rated win, comes once, and goes with a voided match or its owner', async () => {
  const { store } = openClub();
  settle(store, [ann, BOT], [2, 1], { level: 'expert' });
  settle(store, [ann, BOT], [1, 2], { level: 'expert', hinted: true });
  const [first, second] = times(2, () => settle(store, [ann, BOT], [1, 2], { level: 'hard' }));
  const duel = settle(store, [ann, bob], [1, 2]);
  await awardBadges(store);
  expect([ann, bob].map(({ id }) => badgesOf(store, id))).toEqual([['beatPerson', 'beatHard'], []]);
  expect([first, second].map(({ id }) => badgeTable(store).all({ matchId: id }).length)).toEqual([1, 0]);

  voidMatch(store, duel.id);
  expect(badgesOf(store, ann.id)).toEqual(['beatHard']);
  settle(store, [ann, cat], [1, 2]);
  forgetPerson(store, ann.id);
  await awardBadges(store);
  expect(badgesOf(store, ann.id)).toEqual([]);
});

test('the tenth win in a row and a win in the fourth game are badges', async () => {
  const { store } = openClub();
  async function win(game) {
    const { id } = settle(store, [ann, BOT], [1, 2], { game });
    await awardBadges(store);
    return badgeTable(store)
      .all({ matchId: id })
      .map(({ badge }) => badge);
  }
  const earned = [];
  for (const game of [...times(10, () => 'bomber'), 'classic', 'bubbles', 'tanks'])
    earned.push(await win(game));
  expect(earned).toEqual([['beatNormal'], ...times(8, () => []), ['winningStreak'], [], [], ['everyGame']]);
});

test('the puzzle’s badge belongs to the seventh day of the first such streak', () => {
  const { store } = openClub();
  const day = (number) => dateOf(number * DAY);
  const solve = (days) => {
    for (const number of days)
      attemptTable(store).save({ ...attemptTable(store).get(ann.id, day(number)), solved: true });
  };
  solve([1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13]);
  expect(badgesOf(store, ann.id)).toEqual([]);
  solve([14, 15, 20, 21, 22, 23, 24, 25, 26]);
  expect([puzzleBadgeDate(store, ann.id), badgesOf(store, ann.id)]).toEqual([day(14), ['puzzleStreak']]);
});

test.each([
  [5, false],
  [6, true],
  [7, false],
])('a puzzle solved after %i in a row tells of the badge: %s', (days, isTold) => {
  const { store, order, match } = openClub();
  const date = '2026-12-29';
  vi.setSystemTime(Date.parse(date));
  for (let back = 1; back <= days; back++) {
    const attempt = attemptTable(store).get(ann.id, dateOf(Date.parse(date) - back * DAY));
    attemptTable(store).save({ ...attempt, solved: true });
  }
  const { id } = presentTry(store, ann.id, date, PLACE).match;
  for (const each of ['down down', 'down right']) order(id, ann, each);
  const { lines } = withPuzzleBadge({ lines: [] }, { store, match: match(id), say: speak('en') });
  expect(lines.join().includes('You earned a badge')).toBe(isTold);
});
