import type { Row } from '../../db/sql.ts';
import { LEVELS } from '../../games/kit/game.ts';
import { eventsOn, positionFields } from '../rules/draft.ts';
import type { LoggedOrder } from '../rules/inputs.ts';
import { type Match, PACES, type Player, type Rules, STATES } from '../rules/match.ts';

type Derived = 'rules' | 'players' | 'view' | 'status' | 'orders' | 'lastEvents';

export interface MatchRow extends Row<Omit<Match, Derived | 'position' | 'previousPosition'>> {
  readonly rulesVersion: number;
  readonly position: string;
  readonly previousPosition: string | null;
}

/** The columns that an input can change, each named as its field is. */
const MATCH_COLUMNS = [
  ...['hostSeat', 'teaches', 'state', 'callOffReason', 'turn', 'position', 'previousPosition', 'rated'],
  ...['deadline', 'deadlineKind', 'timeLeft', 'hadStandIn', 'hinted', 'rematchId', 'endedAt'],
  ...['pausedAt', 'calledBackAt', 'timeToReturn', 'turnOpenedAt'],
] as (keyof Match)[];
export const PLAYER_COLUMNS = [
  ...['kind', 'controller', 'userId', 'name', 'armed', 'missedTurns', 'resignedTurn', 'verdict', 'rank'],
  ...['ratingBefore', 'ratingAfter', 'seenAt', 'cutOffAt', 'excusedTurn', 'faults', 'memory'],
] as (keyof Player)[];

/** The values to store for whatever differs. With no `before`, for all that can. */
export function changedColumns(match: Match, before?: Match): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const column of MATCH_COLUMNS) {
    const value = match[column];
    if (before && value === before[column]) continue;
    if (typeof value === 'boolean') values[column] = +value;
    else values[column] = value && typeof value === 'object' ? match.rules.print(value) : value;
  }
  return values;
}

/** `log` has the orders of this turn and the last. Throws if the rules cannot read what is stored. */
export function fromRows(row: MatchRow, rules: Rules, players: Player[], log: readonly LoggedOrder[]): Match {
  const ordersIn = (turn: number, position: unknown) =>
    rules
      .status(position)
      .playing.map((_, seat) => log.find((each) => each.turn === turn && each.seat === seat)?.order);
  const previousPosition = row.previousPosition === null ? null : rules.parse(row.previousPosition);
  const position = rules.parse(row.position);
  const step = previousPosition
    ? rules.step(previousPosition, ordersIn(row.turn - 1, previousPosition), row.seed)
    : undefined;
  const match = {
    ...row,
    ...positionFields(rules, position),
    rules,
    players,
    previousPosition,
    orders: ordersIn(row.turn, position),
    lastEvents: step ? eventsOn(rules, step.events, step.position, position) : [],
    isPractice: !!row.isPractice,
    teaches: !!row.teaches,
    rated: !!row.rated,
    hadStandIn: !!row.hadStandIn,
    hinted: !!row.hinted,
  };
  const { level, pace, state } = row;
  if (!LEVELS.includes(level) || !PACES.includes(pace) || !STATES.includes(state))
    throw new Error(`Unknown level, pace or state: ${level}, ${pace}, ${state}`);
  if (match.status.playing.length !== players.length)
    throw new Error('The position has other seats than the match');
  return match;
}
