import type { Seat } from '../../../kit/game.ts';
import { enemiesOf, playerAt } from '../../state/position.ts';
import type { Forecast } from './forecast.ts';

/** How the race for crates stands for a seat, counting those that the bombs on the board will break. */
export interface Standing {
  readonly cratesLeft: number;
  /** Nobody can catch up. */
  readonly isWon: boolean;
  /** Only a knockout can still win. */
  readonly isLost: boolean;
}

export function standingOf({ terrain, blasts }: Forecast, seat: Seat): Standing {
  const { position, isCrate } = terrain;
  const points = (each: Seat) =>
    playerAt(position, each).score + blasts.broken.filter((crate) => crate.seat === each).length;
  const lead = points(seat) - Math.max(...enemiesOf(position, seat).map((enemy) => points(enemy.seat)));
  const cratesLeft = blasts.fire.filter((turns, tile) => isCrate[tile] && turns === 0).length;
  return { cratesLeft, isWon: lead > cratesLeft, isLost: lead + cratesLeft <= 0 };
}
