import { at } from '../../../at.ts';
import type { Order, Seat } from '../../game.ts';
import type { Random } from '../../random.ts';
import { wasHit } from '../clash.ts';
import { type Position, SEATS, turnsLeft } from '../position.ts';
import { prospectsOf } from '../prospects.ts';
import { type Equilibrium, flipped, sample, solve, type Table, weightedSum } from './equilibrium.ts';
import { instinct } from './instinct.ts';
import { expectedLead } from './outlook.ts';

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
 * Solves the table of its drives against the enemy's and draws from the mix, so that it is hard to
 * outguess. The budget goes on looking a turn further into the cells that the solution leans on.
 */
export function expertOrder(view: Position, seat: Seat, random: Random, nodes = FULL_BUDGET): Order {
  let spent = 0;
  function expand(position: Position) {
    const prospects = prospectsOf(position, seat);
    spent += prospects.length * at(prospects, 0).results.length;
    return { prospects, table: prospects.map(({ results }) => results.map((each) => standing(each, seat))) };
  }

  const { prospects, table } = expand(view);
  const shallow = prospects
    .flatMap(({ results }, row) => results.map((result, column) => ({ row, column, result })))
    .filter(({ result }) => turnsLeft(result) > 0 && !SEATS.some((each) => wasHit(result, each)));

  while (spent < nodes && shallow.length > 0) {
    const solution = solve(withInstinct(table), ROUGH_ROUNDS);
    shallow.sort((a, b) => bearing(b, solution) - bearing(a, solution));
    for (const { row, column, result } of shallow.splice(0, CELLS_BETWEEN_SOLVES)) {
      if (spent < nodes) at(table, row)[column] = solve(expand(result).table, ROUGH_ROUNDS).value;
    }
  }
  return at(prospects, sample(solve(withInstinct(table), FINE_ROUNDS).rows, random.fraction())).drive.order;
}

/** A perfect mix is safe but seldom punishes, so the table leans towards what the enemy is likely to do. */
function withInstinct(table: Table): Table {
  const likely = instinct(flipped(table), KEENNESS, instinct(table, KEENNESS));
  return table.map((row) => {
    const expected = weightedSum(row, likely);
    return row.map((worst) => TRUST * expected + (1 - TRUST) * worst);
  });
}

/** How much a cell bears on the solution: most if both sides play it, a little if one does. */
function bearing({ row, column }: Cell, { rows, columns }: Equilibrium): number {
  return (at(rows, row) + 0.02) * (at(columns, column) + 0.02);
}

/** From -1, lost, to 1, won. A lead counts for more as time runs out, so it guards one and gambles when behind. */
function standing(position: Position, seat: Seat): number {
  const lead = expectedLead(position, seat);
  return lead / Math.sqrt(lead * lead + 2 * turnsLeft(position) + 0.1);
}
