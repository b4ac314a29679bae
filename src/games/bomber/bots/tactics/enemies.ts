import type { Seat } from '../../../kit/game.ts';
import { distance } from '../../board/grid.ts';
import { canDetonate } from '../../stages/bombs.ts';
import { enemiesOf, isPlaying, type Player, type Position, playerAt } from '../../state/position.ts';

export function nearestEnemy(position: Position, seat: Seat): Readonly<Player> | undefined {
  const gap = (enemy: Readonly<Player>) => distance(position.grid, playerAt(position, seat).tile, enemy.tile);
  // Seats that differ by the same bits lie the same way round, so ties are settled alike from every corner.
  return enemiesOf(position, seat).sort((a, b) => gap(a) - gap(b) || (a.seat ^ seat) - (b.seat ^ seat))[0];
}

/** Whether another player is near enough for their next order to shut the seat in. */
export function isWithinReach(position: Position, seat: Seat, other: Readonly<Player>): boolean {
  if (other.seat === seat || !isPlaying(other)) return false;
  if (canDetonate(position, other) || (other.canKick && position.bombs.length > 0)) return true;
  // A fresh bomb can set off an old one, and so reach across the board.
  const range = (position.bombs.length > 0 ? 2 : 1) * other.reach + 2 * position.rules.steps;
  return distance(position.grid, playerAt(position, seat).tile, other.tile) <= range;
}
