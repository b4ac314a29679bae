import { at } from '../../lib/at.ts';
import { drawIndex } from './choose.ts';
import type { Random } from './random.ts';

/** An order played less than this share as often as the favourite is more likely noise than cunning. */
const RARE = 0.3;

/** One side's play in a payoff matrix: how often it gives each order, and what each would earn it. */
export class Mix {
  readonly shares: number[];
  /** Each order's payoff against the other side's shares, for the rows' side. */
  readonly earnings: number[];
  readonly current: number[];
  private readonly regrets: number[];

  constructor(size: number) {
    this.shares = new Array(size).fill(1 / size);
    this.current = this.shares.slice();
    this.earnings = this.shares.slice();
    this.regrets = this.shares.map(() => 1e-9);
  }

  /** The index of an order, drawn by its share. */
  draw(random: Random): number {
    const least = RARE * Math.max(...this.shares);
    return drawIndex(
      this.shares.map((share) => (share < least ? 0 : share)),
      random,
    );
  }

  /** Leans towards the orders that would have earned more than it did; `sign` is -1 for the side that pays. */
  learn(sign: number, weight: number): void {
    const { shares, current, earnings, regrets } = this;
    const earned = dot(current, earnings);
    let total = 0;
    for (let order = 0; order < shares.length; order++) {
      const regret = Math.max(1e-9, (regrets[order] ?? 0) + sign * ((earnings[order] ?? 0) - earned));
      regrets[order] = regret;
      total += regret;
    }
    for (let order = 0; order < shares.length; order++) {
      const share = (regrets[order] ?? 0) / total;
      current[order] = share;
      shares[order] = (1 - weight) * (shares[order] ?? 0) + weight * share;
    }
  }
}

/** My orders against theirs, given at the same time: what I win, they lose. Solved by regret matching. */
export class PayoffMatrix {
  readonly mine: Mix;
  readonly theirs: Mix;
  private rounds = 0;

  /** `payoffs` holds a row for each of my orders, and may change between calls to `solve`. */
  constructor(
    readonly payoffs: number[],
    readonly columns: number,
  ) {
    this.mine = new Mix(payoffs.length / columns);
    this.theirs = new Mix(columns);
  }

  static fromRows(rows: readonly (readonly number[])[]): PayoffMatrix {
    return new PayoffMatrix(rows.flat(), at(rows, 0).length);
  }

  /** Carries on from the last solution, and returns what I can expect to win. Late rounds count most. */
  solve(rounds: number): number {
    const { mine, theirs } = this;
    this.rounds = Math.min(this.rounds, 4 * rounds);
    for (let round = 0; round < rounds; round++) {
      const weight = 3 / (3 + this.rounds++);
      this.rowEarnings(theirs.current, mine.earnings);
      mine.learn(1, weight);
      this.columnEarnings(mine.current, theirs.earnings);
      theirs.learn(-1, weight);
    }
    this.rowEarnings(theirs.shares, mine.earnings);
    this.columnEarnings(mine.shares, theirs.earnings);
    return dot(mine.shares, mine.earnings);
  }

  /** What each of my orders wins against a mix of theirs. Until the matrix is solved, their mix is even. */
  rowEarnings(shares: readonly number[] = this.theirs.shares, into: number[] = []): number[] {
    const rows = this.mine.shares.length;
    for (let row = 0; row < rows; row++) into[row] = dot(shares, this.payoffs, row * this.columns);
    return into;
  }

  /** What each of their orders pays me against a mix of mine. */
  columnEarnings(shares: readonly number[] = this.mine.shares, into: number[] = []): number[] {
    for (let column = 0; column < this.columns; column++) {
      into[column] = dot(shares, this.payoffs, column, this.columns);
    }
    return into;
  }
}

function dot(shares: readonly number[], values: readonly number[], start = 0, stride = 1): number {
  let sum = 0;
  for (let index = 0; index < shares.length; index++) {
    sum += (shares[index] ?? 0) * (values[start + index * stride] ?? 0);
  }
  return sum;
}
