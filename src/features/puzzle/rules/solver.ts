import { distance, type Tile } from '../../../games/bomber/board/grid.ts';
import { advance } from '../../../games/bomber/rules/engine.ts';
import { legalCodes } from '../../../games/bomber/rules/legal.ts';
import { traceBlast } from '../../../games/bomber/stages/blasts.ts';
import type { OrderCode } from '../../../games/bomber/state/order-code.ts';
import { isPlaying, type Position, playerAt } from '../../../games/bomber/state/position.ts';
import type { Seat } from '../../../games/kit/game.ts';

/** To be in play still after the position's last turn; or by then to have knocked the bot out, and live. */
export type Goal = 'escape' | 'trap';
export type PuzzleState = 'playing' | 'solved' | 'failed';

export interface Problem {
  readonly goal: Goal;
  /** A Bomber duel with nothing hidden, from turn 1 to its last turn. The player is seat 0. */
  readonly position: Position;
}

export const PLAYER = 0;
export const BOT = 1;

export function stateOf(goal: Goal, position: Position): PuzzleState {
  if (!isPlaying(playerAt(position, PLAYER))) return 'failed';
  if (!isPlaying(playerAt(position, BOT))) return 'solved';
  if (position.turn <= position.lastTurn) return 'playing';
  return goal === 'escape' ? 'solved' : 'failed';
}

/**
 * Proves a puzzle by trying every order against every reply, as if the bot saw each order before it chose.
 * It remembers its answers, so it serves one puzzle, whose board has no items and whose players have one heart.
 */
export class Solver {
  readonly #answers = new Map<string, boolean>();
  readonly goal: Goal;

  constructor(goal: Goal) {
    this.goal = goal;
  }

  isSolvable(position: Position): boolean {
    const state = stateOf(this.goal, position);
    if (state !== 'playing') return state === 'solved';
    if (isOutOfReach(position, this.goal === 'trap' ? BOT : PLAYER)) return this.goal === 'escape';
    const key = keyOf(position);
    let answer = this.#answers.get(key);
    if (answer === undefined) {
      const replies = legalCodes(position, BOT);
      answer = legalCodes(position, PLAYER).some((code) => this.wins(position, code, replies));
      this.#answers.set(key, answer);
    }
    return answer;
  }

  /** The orders after which the goal is still certain. */
  winningCodes(position: Position): OrderCode[] {
    const replies = legalCodes(position, BOT);
    return legalCodes(position, PLAYER).filter((code) => this.wins(position, code, replies));
  }

  /** Moves a reply that refutes the order to the front of `replies`, since it will likely refute the next too. */
  wins(position: Position, code: OrderCode, replies = legalCodes(position, BOT)): boolean {
    const index = replies.findIndex((reply) => !this.isSolvable(advance(position, [code, reply])));
    if (index > 0) replies.unshift(...replies.splice(index, 1));
    return index < 0;
  }
}

/** Whether the seat is sure to last by standing still: no blast could cover it in the time that is left. */
function isOutOfReach(position: Position, seat: Seat): boolean {
  const { grid, turn, lastTurn, rules, bombs } = position;
  const enemy = playerAt(position, 1 - seat);
  if (enemy.sticks > 0 || turn + rules.fuse <= lastTurn) return false;
  if (!bombs.some((bomb) => bomb.due <= lastTurn)) return true;
  if (turn < lastTurn) return false;
  const { tile } = playerAt(position, seat);
  const isInLine = (source: { tile: Tile; reach: number }) =>
    distance(grid, source.tile, tile) <= source.reach &&
    traceBlast(position, source.tile, source.reach).includes(tile);
  return !bombs.some(isInLine) && !isInLine(enemy);
}

function keyOf({ turn, players, bombs, cells }: Position): string {
  const codes = [turn];
  for (const { tile, sticks } of players) codes.push(tile, sticks);
  for (const { tile, owner, due } of bombs) codes.push(tile, owner, due);
  return String.fromCharCode(...codes, ...cells);
}
