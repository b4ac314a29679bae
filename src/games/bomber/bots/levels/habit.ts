import type { Random } from '../../../kit/random.ts';
import type { Heading } from '../../board/grid.ts';
import type { OrderCode } from '../../state/order-code.ts';
import type { Player, Position } from '../../state/position.ts';
import type { Region } from '../tactics/cover.ts';

/** What Normal works out once a turn. */
export interface Situation {
  readonly position: Position;
  readonly me: Readonly<Player>;
  readonly enemy: Readonly<Player> | undefined;
  readonly isSafe: Region;
  /** The order in which ties between ways are settled. A fixed one would favour some corners. */
  readonly headings: readonly Heading[];
  readonly random: Random;
}

/** A step of Normal's pipeline gives an order, or leaves the turn to the next step. */
export type Habit = (situation: Situation) => OrderCode | undefined;
