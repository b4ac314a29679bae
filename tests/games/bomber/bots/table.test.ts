import { expect, test } from 'vitest';
import { Table } from '../../../../src/games/bomber/bots/table.ts';

test('finds the known mix of a guessing game with unequal stakes', () => {
  const table = new Table([2, -1, -1, 1], 2);
  expect(table.solve(300)).toBeCloseTo(0.2, 2);
  expect(table.mine.shares[0]).toBeCloseTo(0.4, 2);
  expect(table.theirs.shares[0]).toBeCloseTo(0.4, 2);
});

test('drops an order once its payoffs fall', () => {
  const table = new Table([1, 1, 0, 0, 0.5, 0.5], 2);
  expect(table.solve(20)).toBeCloseTo(1, 2);
  table.payoffs[1] = -1;
  expect(table.solve(100)).toBeCloseTo(0.5, 1);
  expect(table.mine.shares[0]).toBeLessThan(0.05);
});
