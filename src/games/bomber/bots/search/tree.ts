import { at } from '../../../../lib/at.ts';
import { ranked } from '../../../kit/choose.ts';
import type { Seat } from '../../../kit/game.ts';
import { type Mix, PayoffMatrix } from '../../../kit/payoff-matrix.ts';
import { isOver } from '../../rules/outcome.ts';
import { actionOf, NO_ACTION, type OrderCode, STAY } from '../../state/order-code.ts';
import { isPlaying, type Position, playerAt } from '../../state/position.ts';
import { nearestEnemy } from '../tactics/enemies.ts';
import type { Lookahead } from './lookahead.ts';
import { likelyOrders, sensibleOrders } from './options.ts';
import { weightsFor } from './weights.ts';
import { chances } from './worth.ts';

/** Below the root, how many orders of each kind `shortlist` keeps. */
const FAVOURITES = 3;
const ANSWERS = 2;
/** Rounds of regret matching for a new matrix, and after one of its payoffs has changed. */
const FIRST_ROUNDS = 12;
const FURTHER_ROUNDS = 3;
/** An order that earns this much less than the best gets a quarter of the attention. */
const CURIOSITY = 0.1;
/** A turn's delay costs a little, so that it takes a win at once and puts a loss off. */
const DISCOUNT_A_TURN = 0.99;

/** The reply that a rival gives who takes no notice of me, and the chance that this rival is such a one. */
interface HeedlessWalk {
  readonly column: number;
  readonly chance: number;
}

/** A position in the tree, with the matrix of my orders against the nearest enemy's. */
export class TreeNode {
  readonly matrix: PayoffMatrix;
  /** From -1 for a sure loss to 1 for a sure win. */
  private value: number;
  private readonly rival: Seat;
  private readonly bystanders: OrderCode[];
  /** Each cell's orders: mine, then the rival's. */
  private readonly cells: (readonly [OrderCode, OrderCode])[] = [];
  /** What each cell leads to, before `fillRow` allows for a heedless rival. */
  private readonly outcomes: number[];
  private readonly heedless: HeedlessWalk;
  private readonly children: (TreeNode | undefined)[] = [];
  private readonly visits: number[];

  /** The root is given my orders and weighs every reply. Further down, depth is worth more than breadth. */
  constructor(
    private readonly look: Lookahead,
    private readonly position: Position,
    private readonly seat: Seat,
    rootOrders?: readonly OrderCode[],
  ) {
    this.rival = nearestEnemy(position, seat)?.seat ?? seat;
    this.bystanders = likelyOrders(look, position, seat, this.rival);
    const mine = rootOrders ?? sensibleOrders(look, position, seat);
    const theirs = sensibleOrders(look, position, this.rival);
    const orders = rootOrders ?? shortlist(mine, (order) => this.judge(order, theirs[0] ?? STAY));
    const replies = rootOrders ? theirs : shortlist(theirs, (reply) => -this.judge(at(orders, 0), reply));
    for (const order of orders) for (const reply of replies) this.cells.push([order, reply]);
    this.visits = this.cells.map(() => 0);
    this.outcomes = this.cells.map(([order, reply]) => this.judge(order, reply));
    this.heedless = heedlessWalk(position, theirs, replies);
    this.matrix = new PayoffMatrix([...this.outcomes], replies.length);
    for (let row = 0; row < orders.length; row++) this.fillRow(row);
    this.value = this.matrix.solve(FIRST_ROUNDS);
  }

  /** Adds one position under the pair of orders that most needs a closer look. False if none does. */
  deepen(): boolean {
    const cell = this.mostTellingCell();
    if (cell < 0) return false;
    // Choosing and solving cost about as much as two turns of the engine.
    this.look.nodes += 2;
    const known = this.children[cell];
    const child = known ?? this.branch(...at(this.cells, cell));
    const isSettled = !child || (known && !known.deepen());
    this.visits[cell] = isSettled ? Number.POSITIVE_INFINITY : at(this.visits, cell) + 1;
    if (child) {
      this.children[cell] = child;
      this.outcomes[cell] = DISCOUNT_A_TURN * child.value;
      this.fillRow(Math.floor(cell / this.matrix.columns));
      this.value = this.matrix.solve(FURTHER_ROUNDS);
    }
    return true;
  }

  /**
   * Whichever reply is best, the rival may walk heedlessly instead. A perfect one would dodge or punish every
   * strike, so without this it would hold its fire at someone who only sits on the crown.
   */
  private fillRow(row: number): void {
    const { payoffs, columns } = this.matrix;
    const { column, chance } = this.heedless;
    const ifHeedless = at(this.outcomes, row * columns + column);
    for (let cell = row * columns; cell < (row + 1) * columns; cell++)
      payoffs[cell] = (1 - chance) * at(this.outcomes, cell) + chance * ifHeedless;
  }

  private branch(order: OrderCode, reply: OrderCode): TreeNode | undefined {
    const after = this.play(order, reply);
    const isEnd = isOver(after) || !isPlaying(playerAt(after, this.seat));
    return isEnd ? undefined : new TreeNode(this.look, after, this.seat);
  }

  private play(order: OrderCode, reply: OrderCode): Position {
    const orders = this.bystanders;
    orders[this.seat] = order;
    orders[this.rival] = reply;
    return this.look.play(this.position, orders);
  }

  private judge(order: OrderCode, reply: OrderCode): number {
    return chances(this.look, this.play(order, reply), this.seat);
  }

  /** Visits go to each pair in proportion to how likely it is to be played. */
  private mostTellingCell(): number {
    const rows = interest(this.matrix.mine, 1);
    const columns = interest(this.matrix.theirs, -1);
    // A reply that is always played has an interest of 2.
    columns[this.heedless.column] = at(columns, this.heedless.column) + 2 * this.heedless.chance;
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

/** The orders that suit their player best, and those that best answer the other's favourite, such as a block. */
function shortlist(
  orders: readonly OrderCode[],
  asAnswer: (order: OrderCode) => number,
): readonly OrderCode[] {
  if (orders.length <= FAVOURITES + ANSWERS) return orders;
  return [...orders.slice(0, FAVOURITES), ...ranked(orders.slice(FAVOURITES), asAnswer).slice(0, ANSWERS)];
}

/** It is the first walk among the rival's orders, which come best first for a player who is alone. */
function heedlessWalk(
  position: Position,
  theirs: readonly OrderCode[],
  replies: readonly OrderCode[],
): HeedlessWalk {
  const column = replies.indexOf(theirs.find((order) => actionOf(order) === NO_ACTION) ?? STAY);
  return column < 0 ? { column: 0, chance: 0 } : { column, chance: weightsFor(position.rules).heedless };
}

/** An order is of interest if it is played, or earns nearly as much as the best. */
function interest({ shares, earnings }: Mix, sign: number): number[] {
  const best = sign > 0 ? Math.max(...earnings) : Math.min(...earnings);
  return shares.map((share, order) => {
    const shortfall = (sign * (best - (earnings[order] ?? 0))) / CURIOSITY;
    return share + 1 / (1 + shortfall * shortfall) ** 2;
  });
}
