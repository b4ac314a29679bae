import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { replay } from '../../src/match/record.ts';
import { FUEL, playMatch, startSandbox } from '../../src/sandbox/index.ts';

const sandbox = startSandbox();
afterAll(() => sandbox.stop());

const game = findGame('bomber');
const play = (seats, more = {}) =>
  playMatch({ game, seed: 'match', seats, sandbox, priority: 'live', ...more });
const faultsOn = (...turns) => ({
  source: `export default (turn) => {
    console.log(turn.memory.turns = (turn.memory.turns ?? 0) + 1);
    return [${turns}].includes(turn.turn) ? 'dance' : 'stay';
  }`,
});

test('a fault plays the safe order, and the third loses', async () => {
  const { record, outcome, seats } = await play([faultsOn(1, 2, 4), faultsOn(2, 3)]);
  expect(outcome).toEqual({ ranks: [2, 1], reason: 'resignation' });
  expect(record.resignedTurns).toEqual([4, null]);
  expect(record.orders[0][0]).toBe(game.safeOrder(replay(record)[0].view, 0));
  expect(seats[0].faults.map(({ turn, kind }) => `${turn} ${kind}`)).toEqual([
    '1 answer',
    '2 answer',
    '4 answer',
  ]);
  expect(seats[1].logs.map(({ text }) => text)).toEqual(['1', '2', '2', '2']);
  expect(replay(record).at(-1).status.outcome).toEqual(outcome);
});

test('two that fail together draw, and among four the rest play on', async () => {
  const failing = faultsOn(1, 2, 3);
  expect((await play([failing, failing])).outcome.ranks).toEqual([1, 1]);
  const { record, outcome } = await play([failing, ...Array(3).fill({ level: 'easy' })]);
  expect(record.orders.length).toBeGreaterThan(3);
  expect(outcome.ranks[0]).toBe(4);
  expect(replay(record).at(-1).status.outcome).toEqual(outcome);
});

test('the example has fuel many times over, and is never told the seed', async () => {
  const turns = [];
  const watched = {
    async run(turn) {
      const result = await sandbox.run(turn);
      turns.push({ ...result, told: JSON.stringify([turn.turn, turn.seed]) });
      return result;
    },
  };
  const seats = [{ source: readFileSync('examples/beats-normal.js', 'utf8') }, { level: 'normal' }];
  const played = await play(seats, { sandbox: watched, seed: 'top-secret' });
  expect(played.seats[0].faults).toEqual([]);
  expect(Math.max(...turns.map(({ fuel }) => fuel))).toBeLessThan(FUEL / 10);
  expect(turns.filter(({ told }) => told.includes('top-secret'))).toEqual([]);
});
