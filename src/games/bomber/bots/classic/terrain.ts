import { BREAKABLE, type Item, itemIn, PILLAR, RUBBLE } from '../../board/cell.ts';
import { HEADINGS, NOWHERE, neighbour, type Tile } from '../../board/grid.ts';
import { NO_ACTION, type OrderCode, orderCode, STAY } from '../../state/order-code.ts';
import { cellAt, NEVER, type Position } from '../../state/position.ts';

/** A set of turns, a bit each. The searches count turns from 0, which is the one that awaits orders. */
export type Turns = number;
export const turnsFrom = (turn: number): Turns => -1 << turn;
export const turnsBefore = (turn: number): Turns => ~turnsFrom(turn);

export interface Step {
  readonly to: Tile;
  readonly order: OrderCode;
}

/** What every line of a search has in common: the position, in the form that a forecast reads fastest. */
export class Terrain {
  /** The work done so far by all searches of this position. */
  nodes = 0;
  readonly lastTurn: number;
  /** Four to a tile, as in a grid, but `NOWHERE` for a pillar too. */
  readonly neighbours: Tile[] = [];
  /** By tile: standing still, then each step that no pillar bars. */
  readonly steps: Step[][] = [];
  /** By tile, the turns on which nobody could enter it if no bomb were ever there. */
  readonly walls: Turns[] = [];
  readonly noFire: Turns[] = [];
  readonly isCrate: boolean[] = [];
  readonly items: (Item | undefined)[] = [];
  /** By tile, the turn on which its item is picked up if nobody moves: never, or 0 where there is none. */
  readonly takenAt: number[] = [];
  /** Working space for the search for a way out. */
  readonly visited: Int32Array;

  constructor(readonly position: Position) {
    this.lastTurn = position.lastTurn - position.turn;
    this.visited = new Int32Array(position.cells.length);
    for (const [tile, cell] of position.cells.entries()) {
      const steps = [{ to: tile, order: STAY }];
      for (const heading of HEADINGS) {
        const to = neighbour(position.grid, tile, heading);
        const isOpen = !(cellAt(position, to) & PILLAR);
        this.neighbours.push(isOpen ? to : NOWHERE);
        if (isOpen) steps.push({ to, order: orderCode(NO_ACTION, heading) });
      }
      this.steps.push(steps);
      this.walls.push(cell & BREAKABLE ? turnsFrom(0) : cell & RUBBLE ? turnsBefore(1) : 0);
      this.noFire.push(0);
      this.isCrate.push((cell & BREAKABLE) !== 0);
      this.items.push(itemIn(cell));
      this.takenAt.push(itemIn(cell) ? NEVER : 0);
    }
  }
}
