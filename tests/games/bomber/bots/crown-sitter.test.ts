import { expect, test } from 'vitest';
import { bomberScripts } from '../../../../src/arena/bots/bomber-scripts.ts';
import { bubbles2 } from '../../../../src/games/bomber/index.ts';
import { isOver, outcomeOf } from '../../../../src/games/bomber/rules/outcome.ts';
import { view } from '../../../../src/games/bomber/state/position.ts';
import { randomStream } from '../../../../src/games/kit/random.ts';
import { board } from '../boards.ts';
import { orderIn } from './ask.ts';

function expertBeatsSitter(seed: number) {
  let position = bubbles2.setUp(String(seed), [0, 1]);
  while (!isOver(position)) {
    const turn = { game: bubbles2, view: view(position), seat: 1, teams: [0, 1], lastOrders: [] };
    const sitting = bomberScripts.crown({ ...turn, random: randomStream(String(seed), position.turn) });
    position = bubbles2.step(
      position,
      [orderIn('expert', position, 0, seed), sitting],
      String(seed),
    ).position;
  }
  return outcomeOf(position).ranks[1] > 1;
}

test('in Bubbles, Expert beats someone who only sits on the crown', () => {
  const seeds = Array.from({ length: 5 }, (_, seed) => seed);
  expect(seeds.filter((seed) => !expertBeatsSitter(seed))).toEqual([]);
});

/** How many times in 200 Easy bursts a bubble on the spikes under it, in the middle row given. */
function easyStrikes(rules: number, row: string) {
  const position = board(`bubbles rules=${rules} / . . . . . / ${row} / . . . . .`);
  const orders = Array.from({ length: 200 }, (_, seed) => orderIn('easy', position, 0, seed));
  return orders.filter((order) => order.startsWith('bomb')).length;
}

test('Easy strikes more often at an enemy who is on the crown, but not under the first rules', () => {
  const [on, beside] = ['. A^ . B* .', '. A^ . B *'];
  expect(easyStrikes(2, on)).toBeGreaterThan(1.5 * easyStrikes(2, beside));
  expect(easyStrikes(1, on)).toBe(easyStrikes(1, beside));
});
