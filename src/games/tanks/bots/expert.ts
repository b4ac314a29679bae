import { at } from '../../../lib/at.ts';
import { drawIndex } from '../../kit/choose.ts';
import type { Order, Seat } from '../../kit/game.ts';
import { PayoffMatrix } from '../../kit/payoff-matrix.ts';
import type { Random } from '../../kit/random.ts';
import { wasHit } from '../rules/clash.ts';
import { type Position, SEATS, turnsLeft } from '../rules/position.ts';
import { prospectsOf } from '../rules/prospects.ts';
import { expectedLead } from './evaluation.ts';
import { likelihoods, likelyReplies } from './instinct.ts';

/** A node is one pair of drives played out. */
const FULL_BUDGET = 10_000;
const CELLS_BETWEEN_SOLVES = 6;
const ROUGH_ROUNDS = 40;
const FINE_ROUNDS = 300;
/** How often the enemy is taken to do the natural thing, and not the worst. */
const TRUST = 0.5;
const KEENNESS = 12;

interface Cell {
  readonly row: number;
  readonly column: number;
  readonly result: Position;
}

/**
 * Solves the matrix of its drives against the enemy's and draws from the mix, so that it is hard to
 * outguess. The budget goes on looking a turn further into the cells that the solution leans on.
 */
export function expertOrder(view: Position, seat: Seat, random: Random, nodes = FULL_BUDGET): Order {
  let spent = 0;
  function expand(position: Position) {
    const prospects = prospectsOf(position, seat);
    spent += prospects.length * at(prospects, 0).results.length;
    const rows = prospects.map(({ results }) => results.map((each) => standing(each, seat)));
    return { prospects, matrix: PayoffMatrix.fromRows(rows) };
  }

  const { prospects, matrix } = expand(view);
  const shallow = prospects
    .flatMap(({ results }, row) => results.map((result, column) => ({ row, column, result })))
    .filter(({ result }) => turnsLeft(result) > 0 && !SEATS.some((each) => wasHit(result, each)));

  while (spent < nodes && shallow.length > 0) {
    const solution = solveAgainstLikely(matrix, ROUGH_ROUNDS);
    shallow.sort((a, b) => bearing(b, solution) - bearing(a, solution));
    for (const { row, column, result } of shallow.splice(0, CELLS_BETWEEN_SOLVES)) {
      if (spent < nodes)
        matrix.payoffs[row * matrix.columns + column] = expand(result).matrix.solve(ROUGH_ROUNDS);
    }
  }
  return at(prospects, drawIndex(solveAgainstLikely(matrix, FINE_ROUNDS).mine.shares, random)).drive.order;
}

/** A perfect mix is safe but seldom punishes, so the matrix leans towards what the enemy is likely to do. */
function solveAgainstLikely(matrix: PayoffMatrix, rounds: number): PayoffMatrix {
  const likely = likelyReplies(matrix, KEENNESS, likelihoods(matrix.rowEarnings(), KEENNESS));
  const expected = matrix.rowEarnings(likely);
  const payoffs = matrix.payoffs.map(
    (worst, cell) => TRUST * at(expected, Math.floor(cell / matrix.columns)) + (1 - TRUST) * worst,
  );
  const leaning = new PayoffMatrix(payoffs, matrix.columns);
  leaning.solve(rounds);
  return leaning;
}

/** How much a cell bears on the solution: most if both sides play it, a little if one does. */
function bearing({ row, column }: Cell, { mine, theirs }: PayoffMatrix): number {
  return (at(mine.shares, row) + 0.02) * (at(theirs.shares, column) + 0.02);
}

/** From -1, lost, to 1, won. A lead counts for more as time runs out, so it guards one and gambles when behind. */
function standing(position: Position, seat: Seat): number {
  const lead = expectedLead(position, seat);
  return lead / Math.sqrt(lead * lead + 2 * turnsLeft(position) + 0.1);
}
