import fc from 'fast-check';
import { expect, test } from 'vitest';
import { critique } from '../../../../src/games/bomber/bots/critique.ts';
import { advance } from '../../../../src/games/bomber/engine.ts';
import { hasWayOut } from '../../../../src/games/bomber/escape.ts';
import { legalCodes } from '../../../../src/games/bomber/legal.ts';
import { printOrder } from '../../../../src/games/bomber/order-code.ts';
import { isPlaying, view } from '../../../../src/games/bomber/position.ts';
import { LANGUAGES, speak } from '../../../../src/text/catalogue.ts';
import { anyMatch, board, say } from '../boards.ts';

const review = (drawn: string, orders: string) => critique(board(drawn), 0, orders.split(', '));

test.each([
  ['a bomb with no way out', 'bomber / A . # B', 'bomb right, stay', 'noWayOut'],
  ['a way out lost to a bump', 'bomber / b1 A . # / # . . # / # B . #', 'down, up', 'caught'],
  ['a sure trap passed up', 'bomber / . A . B / . # # # / B: inHand=0', 'left down, stay', 'missedTrap'],
  ['a win passed up', 'bomber turn=30 / * A . . . B / B: score=1 / A: score=1', 'stay, stay', 'missedWin'],
  ['the crown left', 'bomber / . . A* . . . . . . B', 'left left, stay', 'missedCrown'],
  ['crates left', 'bomber / # x # # / . A x B / . x # #', 'left, stay', 'missedCrates'],
  ['a good order', 'bomber / . . A* . . . . . . B', 'stay, stay', undefined],
  ['a position lost already', 'bomber / b1 A . # B', 'stay, stay', undefined],
])('%s', (_, drawn, orders, finding) => {
  expect(review(drawn, orders)?.reason.key).toBe(finding && `critique.${finding}`);
});

test('a fatal order costs the match, and the reason says where it was safe', () => {
  const found = review('bomber / b1 A . # B / # . # # #', 'right, stay');
  expect(found).toMatchObject({ better: 'down', cost: 100 });
  expect(found && say(found.reason)).toMatch(/no way out.*B2 is safe/);
});

test('a trap that the enemy could have slipped is not claimed', () => {
  const found = review('bomber / . A . B / . # . #', 'left down, stay');
  expect(found?.reason.key).not.toBe('critique.missedTrap');
});

test('the better order is legal, can be told in every language, and only what is proved costs the match', () => {
  let fatal = 0;
  fc.assert(
    fc.property(anyMatch, ({ turns }) => {
      for (const { position, codes } of turns.slice(-3)) {
        if (!isPlaying(position.players[0])) continue;
        const found = critique(view(position), 0, codes.map(printOrder));
        if (!found) continue;
        expect(legalCodes(position, 0).map(printOrder)).toContain(found.better);
        for (const language of LANGUAGES) expect(speak(language)(found.reason)).not.toMatch(/[{}]/);
        expect(found.cost >= 100).toBe(/noWayOut|caught|missedTrap|missedWin/.test(found.reason.key));
        if (found.reason.key === 'critique.missedCrates') expect(say(found.reason)).toMatch(/hits \d+ crate/);
        if (!/noWayOut|caught/.test(found.reason.key)) continue;
        fatal++;
        expect(hasWayOut(advance(view(position), codes), 0)).toBe(false);
      }
    }),
    { numRuns: 30 },
  );
  expect(fatal).toBeGreaterThan(0);
});
