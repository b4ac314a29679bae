import { type Phrase, phrase } from '../../../text/phrase.ts';
import { randomStream } from '../../random.ts';
import { dangerMap, isHitAt } from '../danger.ts';
import { advance, advanceAlone, withBomb } from '../engine.ts';
import { escapeSearch, hasWayOut } from '../escape.ts';
import { destinationOf, legalCodes } from '../legal.ts';
import { actionOf, NO_ACTION, type OrderCode } from '../order-code.ts';
import { type Position, playerAt } from '../position.ts';
import { canDrop } from '../stages/bombs.ts';
import { skirmishes } from './skirmish.ts';
import { BOT, type Goal, PLAYER, Solver, stateOf } from './solver.ts';

export interface Puzzle {
  readonly goal: Goal;
  readonly turns: number;
  /** A Bomber duel with nothing hidden, from turn 1 to `turns`. The player is seat 0. */
  readonly position: Position;
  readonly task: Phrase;
}

interface Kind {
  readonly goal: Goal;
  readonly turns: number;
  /** Good puzzles are too rare to look for where the hunted one has more walks than this out of a new bomb. */
  readonly mostWaysOut: number;
}

const TRAP_IN_2: Kind = { goal: 'trap', turns: 2, mostWaysOut: 3 };
const ESCAPE_IN_2: Kind = { goal: 'escape', turns: 2, mostWaysOut: 4 };
const ESCAPE_IN_3: Kind = { goal: 'escape', turns: 3, mostWaysOut: 3 };
/** From Sunday. A forced knockout in three turns is either plain to see or too rare to find quickly. */
const WEEK = [ESCAPE_IN_3, TRAP_IN_2, ESCAPE_IN_2, TRAP_IN_2, TRAP_IN_2, ESCAPE_IN_2, TRAP_IN_2];

/** The puzzle of a day such as `2027-01-31`: the first position of that day's skirmishes that makes a good one. */
export function dailyPuzzle(date: string): Puzzle {
  const kind = WEEK[new Date(date).getUTCDay()];
  if (!kind) throw new Error(`Not a date: ${date}`);
  const { goal, turns } = kind;
  const candidates = skirmishes(randomStream(date, 'puzzle'));
  for (;;) {
    const position = asPuzzle(candidates.next().value, turns);
    if (isUnderFire(kind, position) && isGood(goal, position)) {
      return { goal, turns, position, task: phrase(`puzzle.task.${goal}`, { turns }) };
    }
  }
}

/** A cheap look that spares the solver most positions. */
function isUnderFire({ goal, mostWaysOut }: Kind, position: Position): boolean {
  const [hunter, hunted] = goal === 'trap' ? [PLAYER, BOT] : [BOT, PLAYER];
  const attacker = playerAt(position, hunter);
  if (position.bombs.length === 0 || attacker.inHand < 2 || !canDrop(position, attacker)) return false;
  const attacked = withBomb(position, hunter);
  const danger = dangerMap(attacked);
  const canEscape = escapeSearch(attacked, danger);
  const waysOut = legalCodes(position, hunted)
    .filter((code) => actionOf(code) === NO_ACTION)
    .map((code) => destinationOf(position, hunted, code))
    .filter((tile) => !isHitAt(danger, 0, tile) && canEscape(1, tile));
  return waysOut.length <= mostWaysOut && hasWayOut(position, BOT) && hasWayOut(position, PLAYER);
}

function asPuzzle(position: Position, turns: number): Position {
  return {
    ...position,
    turn: 1,
    lastTurn: turns,
    bombs: position.bombs.map((bomb) => ({ ...bomb, due: bomb.due - position.turn + 1 })),
    players: position.players.map((player) => ({ ...player, score: 0, bumped: false })),
  };
}

/** The orders that the pad does not give away as deadly by themselves. */
function plausibleCodes(position: Position): OrderCode[] {
  return legalCodes(position, PLAYER).filter((code) =>
    hasWayOut(advanceAlone(position, PLAYER, code), PLAYER),
  );
}

/** At most a third of the plausible first orders win, the second needs thought too, and no trap is quicker. */
function isGood(goal: Goal, position: Position): boolean {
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
