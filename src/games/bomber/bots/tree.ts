import { at } from '../../../at.ts';
import type { Seat } from '../../game.ts';
import type { OrderCode } from '../order-code.ts';
import { isOver } from '../outcome.ts';
import { isPlaying, type Position, playerAt } from '../position.ts';
import { nearestEnemy } from './company.ts';
import type { Lookahead } from './lookahead.ts';
import { likelyOrders, sensibleOrders } from './options.ts';
import { type Mix, Table } from './table.ts';
import { advantage } from './worth.ts';

/** Below the root, each side considers only this many orders: depth is worth more than breadth there. */
const BREADTH = 5;
/** Rounds of regret matching for a new table, and after one of its payoffs has changed. */
const FIRST_ROUNDS = 12;
const FURTHER_ROUNDS = 3;
/** An order that earns this much less than the best gets a quarter of the attention. */
const CURIOSITY = 0.1;
/** A turn's delay costs a little, so that it takes a win at once and puts a loss off. */
const PATIENCE = 0.99;

/** A position in the tree, with the table of my orders against the nearest enemy's. */
export class TreeNode {
  readonly table: Table;
  /** From -1 for a sure loss to 1 for a sure win. */
  value: number;
  private readonly rival: Seat;
  private readonly replies: readonly OrderCode[];
  private readonly bystanders: OrderCode[];
  private readonly children: (TreeNode | undefined)[] = [];
  private readonly visits: number[];

  constructor(
    private readonly look: Lookahead,
    private readonly position: Position,
    private readonly seat: Seat,
    private readonly orders: readonly OrderCode[],
    breadth?: number,
  ) {
    this.rival = nearestEnemy(position, seat)?.seat ?? seat;
    this.replies = sensibleOrders(look, position, this.rival).slice(0, breadth);
    this.bystanders = likelyOrders(look, position, seat, this.rival);
    const payoffs: number[] = [];
    for (let cell = 0; cell < orders.length * this.replies.length; cell++) {
      payoffs.push(chances(look, this.play(cell), seat));
    }
    this.visits = payoffs.map(() => 0);
    this.table = new Table(payoffs, this.replies.length);
    this.value = this.table.solve(FIRST_ROUNDS);
  }

  /** Adds one position under the pair of orders that most needs a closer look. False if none does. */
  deepen(): boolean {
    const cell = this.mostTellingCell();
    if (cell < 0) return false;
    // Choosing and solving cost about as much as two turns of the engine.
    this.look.nodes += 2;
    const known = this.children[cell];
    const child = known ?? this.branch(cell);
    const isSettled = !child || (known && !known.deepen());
    this.visits[cell] = isSettled ? Number.POSITIVE_INFINITY : at(this.visits, cell) + 1;
    if (child) {
      this.children[cell] = child;
      this.table.payoffs[cell] = PATIENCE * child.value;
      this.value = this.table.solve(FURTHER_ROUNDS);
    }
    return true;
  }

  private branch(cell: number): TreeNode | undefined {
    const { look, seat } = this;
    const after = this.play(cell);
    if (isOver(after) || !isPlaying(playerAt(after, seat))) return undefined;
    return new TreeNode(look, after, seat, sensibleOrders(look, after, seat).slice(0, BREADTH), BREADTH);
  }

  private play(cell: number): Position {
    const { replies, bystanders: orders } = this;
    orders[this.seat] = this.orders[Math.floor(cell / replies.length)] ?? 0;
    orders[this.rival] = replies[cell % replies.length] ?? 0;
    return this.look.play(this.position, orders);
  }

  /** Visits go to each pair in proportion to how likely it is to be played. */
  private mostTellingCell(): number {
    const rows = interest(this.table.mine, 1);
    const columns = interest(this.table.theirs, -1);
    let best = -1;
    let most = 0;
    for (let cell = 0, row = 0; row < rows.length; row++) {
      for (let column = 0; column < columns.length; column++, cell++) {
        const need = ((rows[row] ?? 0) * (columns[column] ?? 0)) / (1 + (this.visits[cell] ?? 0));
        if (need > most) {
          best = cell;
          most = need;
        }
      }
    }
    return best;
  }
}

/** An order is of interest if it is played, or earns nearly as much as the best. */
function interest({ shares, earnings }: Mix, sign: number): number[] {
  const best = sign > 0 ? Math.max(...earnings) : Math.min(...earnings);
  return shares.map((share, order) => {
    const shortfall = (sign * (best - (earnings[order] ?? 0))) / CURIOSITY;
    return share + 1 / (1 + shortfall * shortfall) ** 2;
  });
}

/** A lead is worth more the less time is left to lose it. */
function chances(look: Lookahead, position: Position, seat: Seat): number {
  const lead = advantage(look, position, seat) / (3 + 0.25 * (position.lastTurn - position.turn));
  return lead / Math.sqrt(1 + lead * lead);
}
