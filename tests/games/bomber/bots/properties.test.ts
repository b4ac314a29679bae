import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANY_ITEM, BREAKABLE } from '../../../../src/games/bomber/board/cell.ts';
import { advance } from '../../../../src/games/bomber/rules/engine.ts';
import { legalCodes } from '../../../../src/games/bomber/rules/legal.ts';
import { print } from '../../../../src/games/bomber/rules/notation.ts';
import { BOMBER } from '../../../../src/games/bomber/rules/rulesets.ts';
import { hasWayOut } from '../../../../src/games/bomber/safety/escape.ts';
import { isDeadly } from '../../../../src/games/bomber/safety/safety.ts';
import { parseOrder, printOrder } from '../../../../src/games/bomber/state/order-code.ts';
import { isPlaying, type Position, view } from '../../../../src/games/bomber/state/position.ts';
import { LEVELS } from '../../../../src/games/kit/game.ts';
import { anyMatch, anyScrum, board, randomMatch } from '../boards.ts';
import { orderIn } from './ask.ts';

const SMALL = 'bomber / . . . . . / . # . # # / . . . . . / # # . # . / . . . . .';

const seatsOf = (position: Position) => position.players.filter(isPlaying).map(({ seat }) => seat);

const anyTurn = fc.oneof(
  fc.tuple(anyMatch, fc.nat()).map(([{ turns }, index]) => turns[index % turns.length].position),
  anyScrum.map(({ position }) => position),
);

test('Normal never drops a bomb that it cannot escape on the board that it saw', () => {
  let drops = 0;
  fc.assert(
    fc.property(anyMatch, ({ turns }) => {
      for (const seen of turns.map(({ position }) => view(position))) {
        for (const seat of seatsOf(seen)) {
          const order = orderIn('normal', seen, seat);
          if (!order.startsWith('bomb')) continue;
          drops++;
          expect(isDeadly(seen, seat, parseOrder(order)), `${order} in\n${print(seen)}`).toBe(false);
        }
      }
    }),
  );
  expect(drops).toBeGreaterThan(100);
});

test('Hard’s order leaves a way out after every reply, whenever any order does', () => {
  let risky = 0;
  const onSmallBoard = fc
    .nat()
    .map((seed) =>
      randomMatch(
        { ...BOMBER, layOut: () => ({ ...board(SMALL), starts: [0, 24], crown: 12 }) },
        String(seed),
        [0, 1],
      ),
    );
  fc.assert(
    fc.property(onSmallBoard, (turns) => {
      for (const { position } of turns) {
        const isSure = (code: number) =>
          legalCodes(position, 1).every((reply) => hasWayOut(advance(position, [code, reply]), 0));
        const sure = legalCodes(position, 0).filter(isSure).map(printOrder);
        if (sure.length === 0) continue;
        expect(sure, print(position)).toContain(orderIn('hard', position));
        risky += legalCodes(position, 0).filter(
          (code) => !isSure(code) && !isDeadly(position, 0, code),
        ).length;
      }
    }),
    { numRuns: 20 },
  );
  expect(risky).toBeGreaterThan(50);
});

test.each(LEVELS)('%s gives a legal order, and the same one again', (level) => {
  fc.assert(
    fc.property(anyTurn, fc.integer({ min: 1, max: 600 }), (position, nodes) => {
      for (const seat of seatsOf(position)) {
        const order = orderIn(level, view(position), seat, 1, nodes);
        expect(legalCodes(position, seat).map(printOrder)).toContain(order);
        expect(orderIn(level, view(position), seat, 1, nodes)).toBe(order);
      }
    }),
    { numRuns: 25 },
  );
});

test.each(LEVELS)('%s plays the same whatever the crates hide', (level) => {
  const hidingItems = anyTurn.filter(({ rules }) => !rules.openCrates);
  fc.assert(
    fc.property(hidingItems, (position) => {
      const cells = position.cells.map((cell) => (cell & BREAKABLE ? cell & ~ANY_ITEM : cell));
      const [seat] = seatsOf(position);
      expect(orderIn(level, position, seat, 1, 500)).toBe(
        orderIn(level, { ...position, cells }, seat, 1, 500),
      );
    }),
  );
});
