import { BREAKABLE, PILLAR } from '../board/cell.ts';
import { HEADINGS, neighbour, type Tile } from '../board/grid.ts';
import { cellAt, type Position } from '../state/position.ts';

export interface Route {
  readonly steps: number;
  /** Crates to break on the way. */
  readonly crates: number;
}

/** About as many steps as could be walked while waiting for a crate to blow. */
const CRATE_DETOUR = 6;

export const effort = ({ steps, crates }: Route): number => steps + crates * CRATE_DETOUR;

/** The easiest route from a tile to each other. Bombs and players will have moved on, so they do not count. */
export function routesFrom(position: Position, start: Tile): (tile: Tile) => Route {
  const routes = new Map<Tile, Route>();
  const queue: [Tile, Route][] = [[start, { steps: 0, crates: 0 }]];
  for (const [tile, route] of queue) {
    const cell = cellAt(position, tile);
    const known = routes.get(tile);
    const here = { steps: route.steps, crates: route.crates + (cell & BREAKABLE ? 1 : 0) };
    if (cell & PILLAR || (known && effort(known) <= effort(here))) continue;
    routes.set(tile, here);
    for (const heading of HEADINGS) {
      queue.push([neighbour(position.grid, tile, heading), { ...here, steps: here.steps + 1 }]);
    }
  }
  return (tile) => routes.get(tile) ?? { steps: position.cells.length, crates: 0 };
}
