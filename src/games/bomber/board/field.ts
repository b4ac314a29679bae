import type { Random } from '../../kit/random.ts';
import { type Cell, CRATE, FLOOR, PILLAR } from './cell.ts';
import { columnOf, type Grid, makeGrid, NOWHERE, rowOf, type Tile, tileAt } from './grid.ts';
import type { LayOut } from './layouts.ts';

/** Party's field gains a ring of tiles for each eight players past the first eight. */
const PLAYERS_A_RING = 8;
const MOST_RINGS = 2;
const CRATE_SHARE = 0.12;

export function fieldFor(players: number): Grid {
  const rings = Math.min(MOST_RINGS, Math.max(0, Math.ceil(players / PLAYERS_A_RING) - 1));
  return makeGrid(11 + 2 * rings, 9 + 2 * rings);
}

/** Where a tile lies on a field of another size with the same middle; `NOWHERE` if it is not on it. */
export function sameTile(from: Grid, to: Grid, tile: Tile): Tile {
  if (tile === NOWHERE) return NOWHERE;
  const rings = (to.width - from.width) / 2;
  return tileAt(to, columnOf(from, tile) + rings, rowOf(from, tile) + rings);
}

/** Pillars are counted from the middle, so that a ring carries their pattern on. The hill and its foot are bare. */
export function freshCell(grid: Grid, tile: Tile, random: Random): Cell {
  const across = Math.abs(columnOf(grid, tile) - (grid.width >> 1));
  const down = Math.abs(rowOf(grid, tile) - (grid.height >> 1));
  if (across <= 1 && down <= 1) return FLOOR;
  // The first ring has only every other pillar, or while it is the rim it would be all dead ends.
  const isLeftOut = (across === 6 || down === 5) && (across + down) % 4 === 3;
  if (across % 2 === 0 && down % 2 === 1 && !isLeftOut) return PILLAR;
  return across + down > 3 && random.fraction() < CRATE_SHARE ? CRATE : FLOOR;
}

/** Its players start nowhere, and are put on it one by one. */
export const fieldLayout: LayOut = (random, seats) => {
  const grid = fieldFor(seats);
  const cells = Array.from({ length: grid.width * grid.height }, (_, tile) => freshCell(grid, tile, random));
  return { grid, cells, starts: Array(seats).fill(NOWHERE), crown: cells.length >> 1 };
};
