import type { GameId, Order } from '../games/kit/game.ts';
import { bomberScripts } from './bomber-scripts.ts';
import type { Turn } from './entrant.ts';
import { tanksScripts } from './tanks-scripts.ts';

/** Simple ways to play, by name, seated as `script:NAME`. They show whether a game has a cheap way to win. */
export type Scripts<Position> = Readonly<
  // Typed as a method, like `Game`'s, so that each game's scripts fit in one list.
  Record<string, { choose(turn: Turn<Position>): Order }['choose']>
>;

export const SCRIPTS: Partial<Record<GameId, Scripts<unknown>>> = {
  bomber: bomberScripts,
  classic: bomberScripts,
  bubbles: bomberScripts,
  tanks: tanksScripts,
};
