import { advance } from '../../rules/engine.ts';
import type { OrderCode } from '../../state/order-code.ts';
import type { Position } from '../../state/position.ts';
import { BoardAnalysis } from './board-analysis.ts';

/** Working out a new board's analysis takes about as long as this many turns of the engine. */
const NODES_AN_ANALYSIS = 8;

/** One bot's thinking about one turn: it plays turns on the real engine, and counts what that costs. */
export class Lookahead {
  nodes = 0;
  private readonly analyses = new Map<number, BoardAnalysis>();

  play(position: Position, orders: readonly OrderCode[]): Position {
    this.nodes++;
    return advance(position, orders);
  }

  /** Two boards in a billion share a hash, which costs no more than one misjudged position. */
  analyse(position: Position): BoardAnalysis {
    const hash = hashBoard(position);
    let analysis = this.analyses.get(hash);
    if (!analysis) {
      this.nodes += NODES_AN_ANALYSIS;
      analysis = new BoardAnalysis(position);
      this.analyses.set(hash, analysis);
    }
    return analysis;
  }
}

function hashBoard({ turn, cells, bombs }: Position): number {
  let hash = turn;
  for (let tile = 0; tile < cells.length; tile++) hash = mix(hash, cells[tile] ?? 0);
  for (const { owner, reach, due } of bombs) hash = mix(hash, (due << 8) | (reach << 2) | owner);
  return hash >> 1;
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
