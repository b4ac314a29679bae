import { BOT, type Goal, PLAYER, type Problem, Solver } from '../../src/features/puzzle/rules/solver.ts';
import { distance } from '../../src/games/bomber/board/grid.ts';
import { BOMBER_2 } from '../../src/games/bomber/rules/rulesets.ts';
import { hasWayOut } from '../../src/games/bomber/safety/escape.ts';
import type { OrderCode } from '../../src/games/bomber/state/order-code.ts';
import { type Position, playerAt } from '../../src/games/bomber/state/position.ts';
import { type Random, randomStream } from '../../src/games/kit/random.ts';
import { at } from '../../src/lib/at.ts';
import { isGood } from './quality.ts';
import { asPuzzle, CLOSE_QUARTERS, skirmishes } from './skirmish.ts';

interface Kind {
  readonly goal: Goal;
  readonly turns: number;
  /** Whether it must be impossible without the player's dynamite. */
  readonly needsStick?: boolean;
}

/** From Monday. */
const WEEK: readonly Kind[] = [
  { goal: 'trap', turns: 2, needsStick: true },
  { goal: 'escape', turns: 2 },
  { goal: 'trap', turns: 2 },
  { goal: 'escape', turns: 3 },
  { goal: 'trap', turns: 2, needsStick: true },
  { goal: 'trap', turns: 3, needsStick: true },
  { goal: 'trap', turns: 2 },
];

const MOST_ANSWERS = 3;
/** No first order wins twice within so many days. */
const DAYS_APART = 7;

/** The book's puzzles, day after day. */
export function* composePuzzles(): Generator<Problem, never> {
  const answersByDay: OrderCode[][] = [];
  for (let day = 0; ; day++) {
    const kind = at(WEEK, day % WEEK.length);
    const recent = answersByDay.slice(1 - DAYS_APART).flat();
    const random = randomStream('puzzle book', 'day', day);
    for (const skirmish of skirmishes(random)) {
      const position = withDynamite(asPuzzle(skirmish, kind.turns), kind.goal, random);
      if (!fits(kind, position)) continue;
      const answers = new Solver(kind.goal).winningCodes(position);
      if (answers.length > MOST_ANSWERS || answers.some((code) => recent.includes(code))) continue;
      answersByDay.push(answers);
      yield { goal: kind.goal, position };
      break;
    }
  }
}

/** Both are on their last heart. A bot that hunts has a stick, and one that is hunted may. */
function withDynamite(position: Position, goal: Goal, random: Random): Position {
  const sticks = [1 + random.below(2), goal === 'escape' ? 1 : random.below(2)];
  const players = position.players.map((player) => ({
    ...player,
    hearts: 1,
    sticks: at(sticks, player.seat),
  }));
  return { ...position, rules: BOMBER_2, players };
}

function fits({ goal, needsStick }: Kind, position: Position): boolean {
  const [player, bot] = [playerAt(position, PLAYER), playerAt(position, BOT)];
  const unarmed = { ...position, players: [{ ...player, sticks: 0 }, bot] };
  return (
    distance(position.grid, player.tile, bot.tile) <= CLOSE_QUARTERS &&
    hasWayOut(position, PLAYER) &&
    hasWayOut(position, BOT) &&
    isGood(goal, position) &&
    !(needsStick && new Solver(goal).isSolvable(unarmed))
  );
}
