import canals from '../../../../assets/maps/canals.json' with { type: 'json' };
import garden from '../../../../assets/maps/garden.json' with { type: 'json' };
import harbour from '../../../../assets/maps/harbour.json' with { type: 'json' };
import pond from '../../../../assets/maps/pond.json' with { type: 'json' };
import village from '../../../../assets/maps/village.json' with { type: 'json' };
import warehouse from '../../../../assets/maps/warehouse.json' with { type: 'json' };
import { at } from '../../../lib/at.ts';
import type { Random } from '../../kit/random.ts';
import { type Cell, CRATE, FLOOR, PILLAR } from './cell.ts';
import {
  columnOf,
  corners,
  distance,
  type Grid,
  makeGrid,
  NOWHERE,
  rowOf,
  type Tile,
  tileAt,
} from './grid.ts';
import { readCell } from './symbols.ts';

/** A board with its crates still empty. */
export interface Layout {
  readonly grid: Grid;
  readonly cells: Cell[];
  /** By seat. */
  readonly starts: readonly Tile[];
  /** `NOWHERE` in a game without one. */
  readonly crown: Tile;
}

/** A replay lays its board out again from the seed, so a released layout must never draw differently. */
export type LayOut = (random: Random, seats: number) => Layout;

const centreOf = ({ width, height }: Grid): Tile => (width * height) >> 1;

/** The players in the corners, and the crown in the centre. */
const aroundCrown = (grid: Grid, cells: Cell[]): Layout => ({
  grid,
  cells,
  starts: corners(grid),
  crown: centreOf(grid),
});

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

const bomberGrid = (seats: number) => (seats > 2 ? makeGrid(11, 9) : makeGrid(9, 7));
const isPillar = (grid: Grid, tile: Tile) => columnOf(grid, tile) % 2 === 1 && rowOf(grid, tile) % 2 === 1;

const BOMBER_CRATE_SHARE = 0.55;

export const bomberLayout: LayOut = (random, seats) => {
  const grid = bomberGrid(seats);
  const isClear = (tile: Tile) => distance(grid, 0, tile) <= 2;
  return aroundCrown(
    grid,
    scatterCrates(grid, random, isClear, (room) => Math.round(room * BOMBER_CRATE_SHARE)),
  );
};

const CRATE_SHARE_OFF_LANES = 0.7;

/** Bomber's board with an open lane from each corner to a bare square of nine tiles round the crown. */
export const laneLayout: LayOut = (random, seats) => {
  const grid = bomberGrid(seats);
  const lane = laneToCentre(grid, random);
  const isClear = (tile: Tile) =>
    distance(grid, 0, tile) <= 1 || lane.includes(tile) || isInSquare(grid, tile);
  const cells = scatterCrates(grid, random, isClear, (room) => Math.round(room * CRATE_SHARE_OFF_LANES));
  return aroundCrown(
    grid,
    cells.map((cell, tile) => (isInSquare(grid, tile) ? FLOOR : cell)),
  );
};

/** Between two pillars, whoever took the crown could not dodge a throw. */
const isInSquare = (grid: Grid, tile: Tile) =>
  [columnOf, rowOf].every((lineOf) => Math.abs(lineOf(grid, tile) - lineOf(grid, centreOf(grid))) <= 1);

/** One of the shortest ways between the centre and the top left corner. */
function laneToCentre(grid: Grid, random: Random): Tile[] {
  let tile = centreOf(grid);
  const lane = [tile];
  while (tile !== 0) {
    const [x, y] = [columnOf(grid, tile), rowOf(grid, tile)];
    const nearer = [tileAt(grid, x - 1, y), tileAt(grid, x, y - 1)];
    tile = random.pick(nearer.filter((next) => next !== NOWHERE && !isPillar(grid, next)));
    lane.push(tile);
  }
  return lane;
}

/** 30 to 65 crates, given that the last group of four may overshoot by three. */
export const classicLayout: LayOut = (random) => {
  const grid = makeGrid(13, 11);
  const isClear = (tile: Tile) => distance(grid, 0, tile) <= 1;
  const cells = scatterCrates(grid, random, isClear, () => 30 + random.below(33));
  return { grid, cells, starts: corners(grid), crown: NOWHERE };
};

/** Pillars on the odd tiles, and mirrored crates. `isClear` is asked about the top left quarter. */
function scatterCrates(
  grid: Grid,
  random: Random,
  isClear: (tile: Tile) => boolean,
  wanted: (room: number) => number,
): Cell[] {
  const cells = Array.from(
    { length: grid.width * grid.height },
    (_, tile): Cell => (isPillar(grid, tile) ? PILLAR : FLOOR),
  );
  const room = mirrorGroups(grid).filter((group) => !isPillar(grid, at(group, 0)) && !isClear(at(group, 0)));
  let missing = wanted(room.flat().length);
  for (const group of random.shuffled(room)) {
    if (missing <= 0) break;
    for (const tile of group) cells[tile] = CRATE;
    missing -= group.length;
  }
  return cells;
}

export function drawnLayout(maps: readonly DrawnMap[]): LayOut {
  return (random, seats) => {
    const rows = random.pick(maps)[seats > 2 ? 'four' : 'two'].map((row) => row.split(' '));
    return aroundCrown(makeGrid(at(rows, 0).length, rows.length), rows.flat().map(readCell));
  };
}

/** Each map is drawn twice: for two players and for four. */
interface DrawnMap {
  readonly two: readonly string[];
  readonly four: readonly string[];
}

// A seed picks its map by place in the list, so a released list is frozen. A new map needs a new rules version.
export const BUBBLES_MAPS: readonly DrawnMap[] = [canals, village, warehouse];
export const BUBBLES_2_MAPS: readonly DrawnMap[] = [pond, harbour, garden];
