import fc from 'fast-check';
import { randomStream } from '../../../src/games/random.ts';
import { KERB, RING_RADIUS, ROCKS } from '../../../src/games/tanks/field.ts';
import { distance } from '../../../src/games/tanks/geometry.ts';
import { tanks } from '../../../src/games/tanks/index.ts';

const within = (limit) => fc.integer({ min: -limit, max: limit });

export const anyVector = (limit) => fc.record({ x: within(limit), y: within(limit) });

/** Anywhere that a tank can stand, and often on the grid, where the ties are. */
export const anyPlace = fc
  .oneof(
    fc.record({ x: within(KERB.x), y: within(KERB.y) }),
    fc.record({ x: within(4).map((x) => x * 1000), y: within(3).map((y) => y * 1000) }),
  )
  .filter((place) => ROCKS.every((rock) => distance(place, rock) >= RING_RADIUS));

/** A whole match, as its turns. A player is a level, or a function of the view, the seat and a random stream. */
export function play(seed, players, nodes = 1) {
  const turns = [];
  let before = tanks.setUp(seed, [0, 1]);
  while (!tanks.status(before).outcome) {
    const orders = players.map((player, seat) => {
      const random = randomStream(seed, seat, before.turn);
      if (typeof player === 'function') return player(before, seat, random);
      return tanks.chooseOrder(player, before, seat, random, nodes);
    });
    const { position: after, events } = tanks.step(before, orders, seed);
    turns.push({ before, orders, after, events });
    before = after;
  }
  return turns;
}

const SAMPLE_TURNS = ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((seed) =>
  play(seed, ['normal', seed < 'd' ? 'easy' : 'normal']),
);

export const anyTurn = fc.constantFrom(...SAMPLE_TURNS);
export const anySeat = fc.constantFrom(0, 1);

/** Seat 0 has the gun, unless the header says otherwise. */
export const position = (first, second, { header = 'turn 5 gunner 0', shells = [] } = {}) =>
  tanks.parse(
    [
      header,
      ...[first, second].map((tank) => `tank ${tank.includes('score') ? tank : `${tank} score 0`}`),
      ...shells.map((shell) => `shell ${shell}`),
    ].join('\n'),
  );

export function winsOf(player, opponent, matches) {
  return Array.from({ length: matches }, (_, match) => {
    const seat = match % 2;
    const { after } = play(`duel ${match}`, seat ? [opponent, player] : [player, opponent]).at(-1);
    return tanks.status(after).outcome.ranks[1 - seat] === 2;
  }).filter(Boolean).length;
}
