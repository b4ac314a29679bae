import type { Seat } from '../../../kit/game.ts';
import type { Tile } from '../../board/grid.ts';
import { actionOf, DROP, type OrderCode } from '../../state/order-code.ts';
import type { Forecast } from './forecast.ts';

/** An order, with who gives it and where it leads. */
export interface Move {
  readonly seat: Seat;
  readonly from: Tile;
  readonly to: Tile;
  readonly order: OrderCode;
}

/** A forecast that remembers those which follow from it, for a search that plays the same drops again and again. */
export class Branch {
  /** What the search has settled here, by keys of its own. */
  readonly answers = new Map<number, boolean>();
  private readonly children = new Map<number, Branch>();

  constructor(readonly forecast: Forecast) {}

  /** Every legal order: the walks, then each with a drop. */
  moves(seat: Seat, from: Tile, turn: number): Move[] {
    const { forecast } = this;
    const walks: Move[] = [];
    for (const { to, order } of forecast.terrain.steps[from] ?? []) {
      if (forecast.canStep(from, to, turn)) walks.push({ seat, from, to, order });
    }
    if (!forecast.canDrop(seat, from, turn)) return walks;
    return walks.concat(walks.map(({ to, order }) => ({ seat, from, to, order: order | DROP })));
  }

  /** Plays moves that are made at the same time. */
  after(moves: readonly Move[], turn: number): Branch {
    let branch: Branch = this;
    for (const { seat, from, to, order } of moves) {
      if (actionOf(order) === DROP) branch = branch.child('withDrop', seat, from, turn);
      if (this.forecast.blasts.hasItem(to, turn)) branch = branch.child('withPickup', seat, to, turn);
    }
    return branch;
  }

  private child(change: 'withDrop' | 'withPickup', seat: Seat, tile: Tile, turn: number): Branch {
    const key = (tile << 8) | (turn << 3) | (seat << 1) | Number(change === 'withDrop');
    let child = this.children.get(key);
    if (!child) {
      child = new Branch(this.forecast[change](seat, tile, turn));
      this.children.set(key, child);
    }
    return child;
  }
}
