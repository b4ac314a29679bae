import canals from '../../../assets/maps/canals.json' with { type: 'json' };
import village from '../../../assets/maps/village.json' with { type: 'json' };
import warehouse from '../../../assets/maps/warehouse.json' with { type: 'json' };
import { at } from '../../at.ts';
import type { Random } from '../random.ts';
import { type Cell, CRATE, FLOOR, PILLAR } from './cell.ts';
import { columnOf, distance, type Grid, makeGrid, rowOf, type Tile, tileAt } from './grid.ts';
import { readCell } from './symbols.ts';

/** A board with its crates still empty. */
export interface Layout {
  readonly grid: Grid;
  readonly cells: Cell[];
}

export type LayOut = (random: Random, seats: number) => Layout;

/** Every tile once, grouped with its mirror images. Each group's first tile is in the top left quarter. */
export function mirrorGroups(grid: Grid): Tile[][] {
  const groups: Tile[][] = [];
  for (let top = 0, bottom = grid.height - 1; top <= bottom; top++, bottom--) {
    for (let left = 0, right = grid.width - 1; left <= right; left++, right--) {
      const images = [top, bottom].flatMap((y) => [tileAt(grid, left, y), tileAt(grid, right, y)]);
      groups.push([...new Set(images)]);
    }
  }
  return groups;
}

const BOMBER_CRATE_SHARE = 0.55;

export const bomberLayout: LayOut = (random, seats) => {
  const grid = seats > 2 ? makeGrid(11, 9) : makeGrid(9, 7);
  return scatterCrates(grid, random, 2, (room) => Math.round(room * BOMBER_CRATE_SHARE));
};

/** 30 to 65 crates, given that the last group of four may overshoot by three. */
export const classicLayout: LayOut = (random) =>
  scatterCrates(makeGrid(13, 11), random, 1, () => 30 + random.below(33));

/** Pillars on the odd tiles, and mirrored crates on tiles more than `clearance` steps from a corner. */
function scatterCrates(
  grid: Grid,
  random: Random,
  clearance: number,
  wanted: (room: number) => number,
): Layout {
  const isPillar = (tile: Tile) => columnOf(grid, tile) % 2 === 1 && rowOf(grid, tile) % 2 === 1;
  const cells = Array.from(
    { length: grid.width * grid.height },
    (_, tile): Cell => (isPillar(tile) ? PILLAR : FLOOR),
  );
  const room = mirrorGroups(grid).filter(
    (group) => !group.some(isPillar) && distance(grid, 0, at(group, 0)) > clearance,
  );
  let missing = wanted(room.flat().length);
  for (const group of random.shuffled(room)) {
    if (missing <= 0) break;
    for (const tile of group) cells[tile] = CRATE;
    missing -= group.length;
  }
  return { grid, cells };
}

/** Each map is drawn twice: for two players and for four. */
export const MAPS = [canals, village, warehouse];

export const drawnLayout: LayOut = (random, seats) => {
  const rows = random.pick(MAPS)[seats > 2 ? 'four' : 'two'].map((row) => row.split(' '));
  return { grid: makeGrid(at(rows, 0).length, rows.length), cells: rows.flat().map(readCell) };
};
