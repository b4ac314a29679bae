import { expect, test } from 'vitest';
import { PayoffMatrix } from '../../src/games/kit/payoff-matrix.ts';

test('finds the known mix of a guessing game with unequal stakes', () => {
  const matrix = new PayoffMatrix([2, -1, -1, 1], 2);
  expect(matrix.solve(300)).toBeCloseTo(0.2, 2);
  expect(matrix.mine.shares[0]).toBeCloseTo(0.4, 2);
  expect(matrix.theirs.shares[0]).toBeCloseTo(0.4, 2);
});

test('drops an order once its payoffs fall', () => {
  const matrix = new PayoffMatrix([1, 1, 0, 0, 0.5, 0.5], 2);
  expect(matrix.solve(20)).toBeCloseTo(1, 2);
  matrix.payoffs[1] = -1;
  expect(matrix.solve(100)).toBeCloseTo(0.5, 1);
  expect(matrix.mine.shares[0]).toBeLessThan(0.05);
});

test('finds the known mix of a lopsided rock, paper, scissors', () => {
  const matrix = PayoffMatrix.fromRows([
    [0, -1, 2],
    [1, 0, -1],
    [-2, 1, 0],
  ]);
  expect(matrix.solve(300)).toBeCloseTo(0, 2);
  expect(matrix.mine.shares).toEqual([0.25, 0.5, 0.25].map((share) => expect.closeTo(share, 1)));
});

test('rates each order against a given mix, or an even one', () => {
  const matrix = PayoffMatrix.fromRows([
    [1, 2, 3],
    [5, 0, -2],
  ]);
  expect(matrix.rowEarnings([0.5, 0.5, 0])).toEqual([1.5, 2.5]);
  expect(matrix.columnEarnings()).toEqual([3, 1, 0.5]);
});
