import { BOT, type Goal, PLAYER, Solver, stateOf } from '../../src/features/puzzle/rules/solver.ts';
import { advance, advanceAlone } from '../../src/games/bomber/rules/engine.ts';
import { legalCodes } from '../../src/games/bomber/rules/legal.ts';
import { hasWayOut } from '../../src/games/bomber/safety/escape.ts';
import type { OrderCode } from '../../src/games/bomber/state/order-code.ts';
import type { Position } from '../../src/games/bomber/state/position.ts';

/** The orders that the pad does not give away as deadly by themselves. */
function plausibleCodes(position: Position): OrderCode[] {
  return legalCodes(position, PLAYER).filter((code) =>
    hasWayOut(advanceAlone(position, PLAYER, code), PLAYER),
  );
}

/** At most a third of the plausible first orders win, the second needs thought too, and no trap is quicker. */
export function isGood(goal: Goal, position: Position): boolean {
  const solver = new Solver(goal);
  const mostWinning = plausibleCodes(position).length / 3;
  const replies = legalCodes(position, BOT);
  const winning: OrderCode[] = [];
  for (const code of legalCodes(position, PLAYER)) {
    if (solver.wins(position, code, replies)) winning.push(code);
    if (winning.length > mostWinning) return false;
  }
  const isTested = (code: OrderCode) =>
    replies.some((reply) => needsThought(solver, advance(position, [code, reply])));
  if (winning.length === 0 || !winning.every(isTested)) return false;
  return goal === 'escape' || !new Solver(goal).isSolvable({ ...position, lastTurn: position.lastTurn - 1 });
}

function needsThought(solver: Solver, position: Position): boolean {
  if (stateOf(solver.goal, position) !== 'playing') return false;
  return solver.winningCodes(position).length <= (plausibleCodes(position).length * 2) / 3;
}
