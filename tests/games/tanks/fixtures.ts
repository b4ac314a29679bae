import fc from 'fast-check';
import { randomStream } from '../../../src/games/kit/random.ts';
import { tanks, tanks2 } from '../../../src/games/tanks/index.ts';
import { centreOf, KERB, ringRadius } from '../../../src/games/tanks/physics/field.ts';
import { distance } from '../../../src/games/tanks/physics/geometry.ts';
import { TANKS_1 } from '../../../src/games/tanks/rules/rulesets.ts';

export const [DESERT] = TANKS_1.fields;
export const ROCKS = DESERT.rocks;
export const RING_RADIUS = ringRadius(DESERT);

/** By version 1's rules. */
export const drive = (from, seat, order) => TANKS_1.drive(DESERT, from, seat, order);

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
export function play(game, seed, players, nodes = 1) {
  const turns = [];
  let before = game.setUp(seed, [0, 1]);
  while (!game.status(before).outcome) {
    const orders = players.map((player, seat) => {
      const random = randomStream(seed, seat, before.turn);
      if (typeof player === 'function') return player(before, seat, random);
      return game.chooseOrder(player, before, seat, random, nodes);
    });
    const { position: after, events } = game.step(before, orders, seed);
    turns.push({ game, before, orders, after, events });
    before = after;
  }
  return turns;
}

export const VERSIONS = [tanks, tanks2];

/** Turns of both versions, each with its `game`. */
export const SAMPLE_TURNS = VERSIONS.flatMap((game) =>
  [...'abcdefgh'].flatMap((seed) => play(game, seed, ['normal', seed < 'e' ? 'easy' : 'normal'])),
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

/** By version 2's rules, with each tank on a named tile: `E4 score 3`. */
export function onTiles(first, second, { field = 'dunes', turn = 5, gunner = 0, shells = [] } = {}) {
  const line = (tank) => {
    const { x, y } = centreOf(tank.slice(0, 2));
    return `tank ${x},${y}${tank.slice(2) || ' score 0'}`;
  };
  const header = `turn ${turn} gunner ${gunner} field ${field}`;
  return tanks2.parse(
    [header, line(first), line(second), ...shells.map((shell) => `shell ${shell}`)].join('\n'),
  );
}

export function winsOf(game, player, opponent, matches) {
  return Array.from({ length: matches }, (_, match) => {
    const seat = match % 2;
    const { after } = play(game, `duel ${match}`, seat ? [opponent, player] : [player, opponent]).at(-1);
    return game.status(after).outcome.ranks[1 - seat] === 2;
  }).filter(Boolean).length;
}
