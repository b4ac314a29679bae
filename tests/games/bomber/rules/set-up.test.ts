import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANY_ITEM, BREAKABLE, FLOOR, PILLAR } from '../../../../src/games/bomber/board/cell.ts';
import { corners, distance } from '../../../../src/games/bomber/board/grid.ts';
import { BUBBLES_2_MAPS, BUBBLES_MAPS, mirrorGroups } from '../../../../src/games/bomber/board/layouts.ts';
import { advanceAlone, setUp } from '../../../../src/games/bomber/rules/engine.ts';
import { legalCodes } from '../../../../src/games/bomber/rules/legal.ts';
import { BOMBER, BUBBLES, CLASSIC, RULESETS } from '../../../../src/games/bomber/rules/rulesets.ts';
import { hasWayOut } from '../../../../src/games/bomber/safety/escape.ts';
import { actionOf, DROP } from '../../../../src/games/bomber/state/order-code.ts';
import { view } from '../../../../src/games/bomber/state/position.ts';
import { routesFrom } from '../../../../src/games/bomber/words/routes.ts';
import { board } from '../boards.ts';

const seeds = fc.nat().map(String);
const teams = fc.constantFrom([0, 1], [0, 1, 2, 3]);
const countCrates = (cells: readonly number[]) => cells.filter((cell) => cell & BREAKABLE).length;

test.each(RULESETS)('$id is the same from every corner, hidden items too', (rules) => {
  fc.assert(
    fc.property(seeds, teams, (seed, seats) => {
      const { grid, cells, players } = setUp(rules, seed, seats);
      const rows = Array.from({ length: grid.height }, (_, y) =>
        cells.slice(y * grid.width, (y + 1) * grid.width),
      );
      expect(rows.toReversed()).toEqual(rows);
      expect(rows.map((row) => row.toReversed())).toEqual(rows);
      const tiles = players.map(({ tile }) => tile);
      if (rules.version < 3) expect(tiles).toEqual(corners(grid).slice(0, seats.length));
      expect(new Set(tiles).size).toBe(seats.length);
      expect(mirrorGroups(grid)).toContainEqual(expect.arrayContaining(tiles));
      expect(cells.some((cell) => cell & ANY_ITEM)).toBe(true);
    }),
  );
});

test('Bomber has clear corners, the crown in the centre, and crates on about half of the rest', () => {
  fc.assert(
    fc.property(seeds, teams, (seed, seats) => {
      const { grid, cells, crown } = setUp(BOMBER, seed, seats);
      expect([grid.width, grid.height, crown]).toEqual(seats.length === 2 ? [9, 7, 31] : [11, 9, 49]);
      expect(countCrates(cells.filter((_, tile) => distance(grid, 0, tile) <= 2))).toBe(0);
      const room = cells.filter((cell) => cell !== PILLAR).length - 20;
      expect(Math.abs(countCrates(cells) / room - 0.58)).toBeLessThan(0.08);
    }),
  );
});

test('Classic has 30 to 65 crates on 13 by 11', () => {
  const counts = Array.from({ length: 300 }, (_, seed) =>
    countCrates(setUp(CLASSIC, `${seed}`, [0, 1]).cells),
  );
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(30);
  expect(Math.max(...counts)).toBeLessThanOrEqual(65);
  expect(setUp(CLASSIC, 'any', [0, 1]).grid).toMatchObject({ width: 13, height: 11 });
});

test('a view hides what crates hold, except in Classic', () => {
  expect(view(board('bomber / A x+ > B'))).toEqual(board('bomber / A x > B'));
  expect(view(board('bubbles / A =! x$ B'))).toEqual(board('bubbles / A = x B'));
  expect(view(board('classic / A x+ > B'))).toEqual(board('classic / A x+ > B'));
});

test('Bubbles uses all of its maps', () => {
  const seen = Array.from({ length: 30 }, (_, seed) => view(setUp(BUBBLES, `${seed}`, [0, 1])).cells.join());
  expect(new Set(seen).size).toBe(BUBBLES_MAPS.length);
});

test.each(
  [...BUBBLES_MAPS, ...BUBBLES_2_MAPS].flatMap((map) => [map.two, map.four]).map((rows) => ({ rows })),
)('drawn map %# is all connected, with a free centre and a first bubble that can be escaped', ({ rows }) => {
  const position = board(`bubbles / A${rows.join(' / ').slice(1)}`);
  const { cells } = position;
  const routeTo = routesFrom(position, 0);
  expect(cells.filter((cell, tile) => cell !== PILLAR && routeTo(tile).steps === cells.length)).toEqual([]);
  expect(cells[cells.length >> 1]).toBe(FLOOR);
  const drops = legalCodes(position, 0).filter((code) => actionOf(code) === DROP);
  expect(drops.some((code) => hasWayOut(advanceAlone(position, 0, code), 0))).toBe(true);
});
