import { SOLID } from '../../board/cell.ts';
import { distance, HEADINGS, type Heading, NOWHERE, neighbour, type Tile } from '../../board/grid.ts';
import { type Action, NO_ACTION, type OrderCode, orderCode } from '../../state/order-code.ts';
import { cellAt, type Position } from '../../state/position.ts';

/** The headings of a walk, which may take several turns. Empty if the goal is underfoot. */
export type Route = readonly Heading[];

export interface Quest {
  isGoal(tile: Tile): boolean;
  /** Narrows the free tiles that the route may use. */
  canCross?(tile: Tile): boolean;
  /** Neighbours nearer to this tile are tried first, which settles ties. */
  readonly towards?: Tile | undefined;
  /** The order in which neighbours are tried otherwise. */
  readonly headings?: readonly Heading[];
  readonly maxSteps?: number;
}

/** The one breadth-first search behind every goal of Easy and Normal: a shortest route to the nearest goal. */
export function findRoute(position: Position, from: Tile, quest: Quest): Route | undefined {
  const { grid, cells } = position;
  const {
    isGoal,
    canCross = () => true,
    towards = NOWHERE,
    headings = HEADINGS,
    maxSteps = cells.length,
  } = quest;
  const routes = new Map<Tile, Route>([[from, []]]);
  const isOpen = (tile: Tile) => !routes.has(tile) && !(cellAt(position, tile) & SOLID) && canCross(tile);
  for (const [tile, route] of routes) {
    if (isGoal(tile)) return route;
    if (route.length === maxSteps) continue;
    const open = headings.filter((heading) => isOpen(neighbour(grid, tile, heading)));
    const gap = (heading: Heading) => distance(grid, neighbour(grid, tile, heading), towards);
    if (towards !== NOWHERE && open.length > 1) open.sort((a, b) => gap(a) - gap(b));
    for (const heading of open) routes.set(neighbour(grid, tile, heading), [...route, heading]);
  }
  return undefined;
}

/** The order that walks as much of the route as one turn allows. */
export function follow(position: Position, route: Route, action: Action = NO_ACTION): OrderCode {
  return orderCode(action, ...route.slice(0, position.rules.steps));
}
