import { expect, test } from 'vitest';
import { pruneOrders } from '../../../../../src/games/bomber/bots/classic/forcing.ts';
import { Forecast } from '../../../../../src/games/bomber/bots/classic/forecast.ts';
import { printOrder } from '../../../../../src/games/bomber/state/order-code.ts';
import { board } from '../../boards.ts';

function prune(drawn: string, nodes: number) {
  const start = Forecast.of(board(drawn));
  return { orders: pruneOrders(start, 0, nodes).map(printOrder), spent: start.terrain.nodes };
}

test.each([1, 3, 5, 7])('keeps to its budget with the enemy %i tiles away', (gap) => {
  const [open, pillars] = ['. . . . . . . . .', '. # . # . # . # .'];
  const middle = open.split(' ').with(0, 'A').with(gap, 'B').join(' ');
  const drawn = ['classic', open, pillars, middle, pillars, open, 'A: capacity=4', 'B: capacity=4'];
  expect(prune(drawn.join(' / '), 1000).spent).toBeLessThan(1200);
});

test('does not walk into a dead end that the enemy could close', () => {
  const { orders } = prune('classic / . . . B A . / . # . # # # / A: inHand=0 / B: reach=3', 5000);
  expect(orders).toEqual(['left']);
});

test('closes a dead end on the enemy', () => {
  const { orders } = prune('classic / . . . A . B / . # . # # # / B: inHand=0', 5000);
  expect(orders).toEqual(['bomb stay', 'bomb left']);
});
