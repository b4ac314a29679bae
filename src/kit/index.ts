// The package's `shortfuse/kit`. It is loaded afresh for each turn of a player's bot, so it must stay cheap to load.
import { parse as parseGrid } from '../games/bomber/rules/notation.ts';
import { best as bestOf } from '../games/kit/choose.ts';
import { parse as parseTanks } from '../games/tanks/rules/notation.ts';
import { TANKS_1, TANKS_2 } from '../games/tanks/rules/rulesets.ts';
import { gridBoard } from './grid-board.ts';
import { tanksBoard } from './tanks-board.ts';
import type { GridBoard, GridTurn, TanksBoard, TanksTurn, Turn } from './types.ts';

export type * from './types.ts';

/** The turn's board as you see it, with all that can be asked of it. */
export function readBoard(turn: GridTurn): GridBoard;
export function readBoard(turn: TanksTurn): TanksBoard;
export function readBoard(turn: Turn): GridBoard | TanksBoard;
export function readBoard(turn: Turn): GridBoard | TanksBoard {
  if (typeof turn?.position !== 'string') throw new Error('readBoard takes the turn that your bot was given');
  if (turn.game !== 'tanks') return gridBoard(parseGrid(turn.position), turn.seat);
  const rules = [TANKS_1, TANKS_2].find(({ version }) => version === turn.rules);
  if (!rules) throw new Error(`No rules for tanks, version ${turn.rules}`);
  return tanksBoard(parseTanks(rules, turn.position), turn.seat);
}

/** The first of the choices that score highest. */
export function best<Choice>(choices: readonly Choice[], score: (choice: Choice) => number): Choice {
  if (choices.length === 0) throw new Error('best was given nothing to choose from');
  return bestOf(choices, (choice) => {
    const points = Number(score(choice));
    if (Number.isNaN(points)) throw new Error(`The score of ${JSON.stringify(choice)} is not a number`);
    return points;
  });
}
