import { expect, test } from 'vitest';
import { pruneOrders } from '../../../../src/games/bomber/bots/forcing.ts';
import { Lookahead } from '../../../../src/games/bomber/bots/lookahead.ts';
import { legalCodes } from '../../../../src/games/bomber/legal.ts';
import { printOrder } from '../../../../src/games/bomber/order-code.ts';
import { board } from '../boards.ts';

function prune(drawn: string, nodes: number) {
  const [look, position] = [new Lookahead(), board(drawn)];
  const orders = pruneOrders(look, position, 0, legalCodes(position, 0), nodes).map(printOrder);
  return { orders, spent: look.nodes };
}

test.each([1, 3, 5, 7])('keeps to its budget with the enemy %i tiles away', (gap) => {
  const [open, pillars] = ['. . . . . . . . .', '. # . # . # . # .'];
  const middle = open.split(' ').with(0, 'A').with(gap, 'B').join(' ');
  const drawn = ['classic', open, pillars, middle, pillars, open, 'A: capacity=4', 'B: capacity=4'].join(
    ' / ',
  );
  expect(prune(drawn, 300).spent).toBeLessThan(450);
});

test('does not walk into a dead end that the enemy could close', () => {
  const { orders } = prune('classic / . . . B A . / . # . # # # / A: inHand=0 / B: reach=3', 5000);
  expect(orders).toEqual(['left']);
});
