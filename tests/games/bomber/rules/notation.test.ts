import { expect, test } from 'vitest';
import { parse, print } from '../../../../src/games/bomber/rules/notation.ts';
import { NEVER } from '../../../../src/games/bomber/state/position.ts';
import { board } from '../boards.ts';

const DRAWN = `bubbles turn=4
Aa2  .    x+   =
.    #    *    ^
b?/3 .    !    B
B: score=1 reach=3 bumped
C: team=0 outAt=2 resigned`;

test('a drawn board is read, and printed as it was drawn', () => {
  const position = parse(DRAWN);
  expect(position).toMatchObject({
    turn: 4,
    crown: 6,
    bombs: [
      { tile: 0, owner: 0, reach: 2, due: 5 },
      { tile: 8, owner: 1, reach: 3, due: NEVER },
    ],
    players: [
      { tile: 0, inHand: 1 },
      { tile: 11, score: 1, bumped: true },
      { team: 0, resigned: true },
    ],
  });
  expect(print(position)).toBe(DRAWN);
});

test.each([
  ['chess / A B', 'No game is called chess'],
  ['bomber / A B / .', 'The rows differ in length'],
  ['bomber / A ? B', 'No tile is drawn as ?'],
  ['bomber / A B / A: luck=3', 'Cannot read luck=3'],
  ['bomber turn=soon / A B', 'Cannot read turn=soon'],
])('%s is refused', (drawn, message) => {
  expect(() => board(drawn)).toThrow(message);
});
