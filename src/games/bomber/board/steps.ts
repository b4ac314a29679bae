import { BREAKABLE, type Cell, PILLAR } from './cell.ts';
import { type Grid, HEADINGS, neighbour, type Tile } from './grid.ts';

/** The steps to each tile from the nearest of `starts`. Bombs soon go, so they do not count. */
export function stepsFrom(
  { grid, cells }: { readonly grid: Grid; readonly cells: readonly Cell[] },
  starts: readonly Tile[],
): Map<Tile, number> {
  const stepsTo = new Map(starts.map((tile) => [tile, 0]));
  for (const [tile, steps] of stepsTo) {
    for (const heading of HEADINGS) {
      const next = neighbour(grid, tile, heading);
      if (!stepsTo.has(next) && !((cells[next] ?? PILLAR) & (PILLAR | BREAKABLE)))
        stepsTo.set(next, steps + 1);
    }
  }
  return stepsTo;
}
