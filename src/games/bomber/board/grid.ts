import { DIRECTIONS } from '../../kit/directions.ts';

/** A place on the board: `y * width + x`. */
export type Tile = number;
/** Off the board: past its edge, or where an absent crown or player is. */
export const NOWHERE: Tile = -1;

/** An index into `DIRECTIONS`. */
export type Heading = number;
export const HEADINGS: readonly Heading[] = [...DIRECTIONS.keys()];
export const opposite = (heading: Heading): Heading => heading ^ 1;

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Four to a tile; read it through `neighbour`. */
  readonly neighbours: Int16Array;
}

/** There are few sizes, and every position that is parsed needs one. */
const grids = new Map<string, Grid>();

export function makeGrid(width: number, height: number): Grid {
  const size = `${width} ${height}`;
  const grid = grids.get(size) ?? linkTiles(width, height);
  grids.set(size, grid);
  return grid;
}

function linkTiles(width: number, height: number): Grid {
  const grid = { width, height, neighbours: new Int16Array(width * height * 4) };
  for (let tile = 0; tile < width * height; tile++) {
    const x = columnOf(grid, tile);
    const y = rowOf(grid, tile);
    const around = [
      tileAt(grid, x, y - 1),
      tileAt(grid, x, y + 1),
      tileAt(grid, x - 1, y),
      tileAt(grid, x + 1, y),
    ];
    grid.neighbours.set(around, tile * 4);
  }
  return grid;
}

export const columnOf = (grid: Grid, tile: Tile): number => tile % grid.width;
export const rowOf = (grid: Grid, tile: Tile): number => Math.floor(tile / grid.width);

export function tileAt({ width, height }: Grid, x: number, y: number): Tile {
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : NOWHERE;
}

export function neighbour(grid: Grid, tile: Tile, heading: Heading): Tile {
  return grid.neighbours[tile * 4 + heading] ?? NOWHERE;
}

/** Steps between two tiles on an empty board. */
export function distance(grid: Grid, from: Tile, to: Tile): number {
  return Math.abs(columnOf(grid, from) - columnOf(grid, to)) + Math.abs(rowOf(grid, from) - rowOf(grid, to));
}

/** In seat order: top left, bottom right, top right, bottom left. */
export function corners({ width, height }: Grid): Tile[] {
  return [0, width * height - 1, width - 1, width * (height - 1)];
}

/** As in a spreadsheet: A1 is top left. */
export function tileName(grid: Grid, tile: Tile): string {
  return `${String.fromCharCode(65 + columnOf(grid, tile))}${rowOf(grid, tile) + 1}`;
}

/** The tile that a name such as `c4` means, which may be `NOWHERE`; nothing if it is no tile's name. */
export function readTile(grid: Grid, name: string): Tile | undefined {
  if (!/^[a-z]\d+$/i.test(name)) return undefined;
  return tileAt(grid, name.toUpperCase().charCodeAt(0) - 65, Number(name.slice(1)) - 1);
}
