import { expect, test } from 'vitest';
import { ambushOdds } from '../../../../../src/games/bomber/bots/classic/forcing.ts';
import { Forecast } from '../../../../../src/games/bomber/bots/classic/forecast.ts';
import { parseOrder, printOrder } from '../../../../../src/games/bomber/state/order-code.ts';
import { board } from '../../boards.ts';
import { ordersOf } from '../ask.ts';

/** B may step left, stay or step right. Only the last is too deep in the dead end to get out again. */
const DEAD_END = 'classic / . . . A . B . / . # . # . # # / . . . . . # # / B: inHand=0';

function oddsIn(drawn: string, nodes: number) {
  const start = Forecast.of(board(drawn));
  const odds = ambushOdds(start, 0, ['left', 'stay', 'right'].map(parseOrder), nodes);
  return {
    odds: Object.fromEntries([...odds].map(([order, chance]) => [printOrder(order), chance])),
    spent: start.terrain.nodes,
  };
}

test('counts the share of the enemy’s replies that end in a trap', () => {
  expect(oddsIn(DEAD_END, 100_000).odds).toEqual({ right: 1 / 3 });
});

test('keeps to its budget', () => {
  expect(oddsIn(DEAD_END, 100_000).spent).toBeGreaterThan(1000);
  expect(oddsIn(DEAD_END, 300).spent).toBeLessThan(400);
});

test('Expert puts off a crate for the chance of a knockout', () => {
  expect(ordersOf('expert', DEAD_END.replace('. . . A', 'x . . A'))).toEqual(['right']);
});
