import { expect, test } from 'vitest';
import { status } from '../../../../src/games/bomber/rules/outcome.ts';
import { resign } from '../../../../src/games/bomber/state/position.ts';
import { board } from '../boards.ts';

const TEAMS = 'C: team=0 / D: team=1';

test.each([
  ['the last one standing wins, whatever the score', 'turn=5 / A / B: score=9 outAt=4', [1, 2], 'knockout'],
  [
    'two who go out together rank by points',
    'turn=5 / . / A: outAt=4 / B: score=1 outAt=4',
    [2, 1],
    'points',
  ],
  ['a lead of 8 wins', 'turn=9 / A B / A: score=9 / B: score=1', [1, 2], 'lead'],
  ['any lead wins after the last turn', 'turn=31 / A B / B: score=1', [2, 1], 'points'],
  [
    'a tie goes to the last on the crown',
    'turn=31 / A B / A: crownedAt=9 / B: crownedAt=20',
    [2, 1],
    'tiebreak',
  ],
  ['and is else a draw', 'turn=31 / A B', [1, 1], 'draw'],
  [
    'those who are out rank by how long they lasted',
    'turn=31 / A B / A: score=1 / C: score=7 outAt=3 / D: outAt=8',
    [1, 2, 4, 3],
    'points',
  ],
  [
    'the lead is over those still playing',
    'turn=9 / A B / A: score=8 / C: score=7 outAt=3 / D: outAt=8',
    [1, 2, 4, 3],
    'lead',
  ],
  [
    'teams add their points',
    'turn=9 / A B C D / A: score=4 / C: team=0 score=4 / D: team=1',
    [1, 2, 1, 2],
    'lead',
  ],
  [
    'one survivor wins for the team',
    'turn=9 / B / A: outAt=2 / C: team=0 outAt=8 / D: team=1 outAt=1',
    [2, 1, 2, 1],
    'knockout',
  ],
])('%s', (_, drawn, ranks, reason) => {
  expect(status(board(`bomber ${drawn}`)).outcome).toEqual({ ranks, reason });
});

test.each([
  ['a lead of 7', 'bomber turn=9 / A B / A: score=7'],
  ['the last turn still to play', 'bomber turn=30 / A B / A: score=1'],
  ['a lead of 8 over only some', 'bomber / A B C D / A: score=8 / B: score=1'],
  ['one of a team out', `bomber turn=3 / B C D / A: outAt=2 / ${TEAMS}`],
  ['any lead in Classic', 'classic / A B / A: score=30'],
  ['a trapped player', 'bubbles / A B / A: trapped=1'],
])('the match goes on with %s', (_, drawn) => {
  expect(status(board(drawn)).outcome).toBeUndefined();
});

test('a resignation counts at once, and several give one position in any order', () => {
  const start = board('bomber turn=4 / A B / A: score=3');
  expect(status(resign(start, 0))).toMatchObject({
    playing: [false, true],
    outcome: { ranks: [2, 1], reason: 'resignation' },
  });
  expect(resign(resign(start, 0), 1)).toEqual(resign(resign(start, 1), 0));
});

test('one who is out already keeps their place on resigning', () => {
  const start = board('bomber turn=9 / A B / C: outAt=2');
  expect(resign(start, 2)).toEqual(start);
});
