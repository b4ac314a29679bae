import { expect, test } from 'vitest';
import { liveliness } from '../../src/arena/tally.ts';
import { bomber } from '../../src/games/bomber/index.ts';
import { board } from '../games/bomber/boards.ts';

/** Plays the turns, written as `A's order, B's order`, and then lets everyone stand until the match is over. */
function measure(drawn: string, ...written: string[]) {
  const start = board(drawn);
  const turns = [];
  let position = start;
  while (!bomber.status(position).outcome) {
    const orders = (written[turns.length] ?? 'stay, stay').split(', ');
    turns.push({ orders, answers: [], ...bomber.step(position, orders, 'seed') });
    ({ position } = turns.at(-1));
  }
  const { outcome: end } = bomber.status(position);
  return liveliness(bomber, { seed: 'seed', names: [], teams: [0, 1], start, turns, end });
}

test('contact is the first turn that opens with enemies 4 tiles apart', () => {
  expect(measure('bomber / A . . . B').contactTurn).toBe(1);
  expect(measure('bomber / A . . . . / . . . . B', 'stay, stay', 'right, stay').contactTurn).toBe(3);
  expect(measure('bomber / A . . . . B').contactTurn).toBe(Infinity);
});

test('only an enemy’s blast is a hit', () => {
  expect(measure('bomber / A b1 # B')).toMatchObject({ hits: 1, hasElimination: true });
  expect(measure('bomber / A a1 # B')).toMatchObject({ hits: 0, hasElimination: true });
  expect(measure('bomber / A . # B')).toMatchObject({ hits: 0, hasElimination: false });
});

test('the meeting is where the players stand at first contact, either way round', () => {
  expect(measure('bomber / B . . . . / . . . . A', 'left, stay', 'left, stay').meeting).toBe('A1,D2');
  expect(measure('bomber / A . . . . B').meeting).toBeUndefined();
});

test('a hitter is a seat whose blast hit an enemy', () => {
  expect(measure('bomber / A b1 # B').hitters).toBe(1);
  expect(measure('bomber / A b1 # a1 B').hitters).toBe(2);
  expect(measure('bomber / A a1 # B').hitters).toBe(0);
});

test('a comeback is a win by the side behind after half the turns', () => {
  const [ahead, half] = ['bomber / A . # B / A: score=1', Array(15).fill('stay, stay')];
  expect(measure(ahead)).toMatchObject({ hasHalfTimeLead: true, isComeback: false });
  expect(measure(ahead, ...half, 'bomb stay, stay')).toMatchObject({
    hasHalfTimeLead: true,
    isComeback: true,
  });
  expect(measure(ahead, 'bomb stay, stay')).toMatchObject({ hasHalfTimeLead: false, isComeback: false });
});
