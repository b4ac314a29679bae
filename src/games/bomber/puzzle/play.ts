import { best } from '../../choose.ts';
import type { Order } from '../../game.ts';
import { advance } from '../rules/engine.ts';
import { legalCodes } from '../rules/legal.ts';
import { hasWayOut } from '../safety/escape.ts';
import type { Event } from '../state/events.ts';
import { type OrderCode, parseOrder } from '../state/order-code.ts';
import type { Position } from '../state/position.ts';
import { BOT, PLAYER, type Problem, type PuzzleState, Solver, stateOf } from './solver.ts';

export interface PuzzleProgress {
  readonly position: Position;
  /** Those of the last turn played. */
  readonly events: readonly Event[];
  readonly state: PuzzleState;
}

/** Where the player's orders so far lead. A wrong one is played out, so that the player sees why it fails. */
export function playPuzzle(puzzle: Problem, orders: readonly Order[]): PuzzleProgress {
  const solver = new Solver(puzzle.goal);
  let { position } = puzzle;
  let events: Event[] = [];
  for (const code of orders.map(parseOrder)) {
    if (stateOf(puzzle.goal, position) !== 'playing') break;
    events = [];
    position = advance(position, [code, stubbornReply(solver, position, code)], undefined, events);
  }
  return { position, events, state: stateOf(puzzle.goal, position) };
}

/** The reply that leaves the player the least chance; of equals, one that the bot itself can live through. */
function stubbornReply(solver: Solver, position: Position, code: OrderCode): OrderCode {
  return best(legalCodes(position, BOT), (reply) => {
    const next = advance(position, [code, reply]);
    return -chanceOf(solver, next) - (hasWayOut(next, BOT) ? 0 : 0.001);
  });
}

/** The share of the player's orders that win; more than any share once the puzzle is solved, and less once it is failed. */
function chanceOf(solver: Solver, position: Position): number {
  const state = stateOf(solver.goal, position);
  if (state !== 'playing') return state === 'solved' ? 2 : -1;
  return solver.winningCodes(position).length / legalCodes(position, PLAYER).length;
}
