import type { Seat } from '../../game.ts';
import { distance } from '../grid.ts';
import { enemiesOf, type Player, type Position, playerAt } from '../position.ts';

export function nearestEnemy(position: Position, seat: Seat): Readonly<Player> | undefined {
  const gap = (enemy: Readonly<Player>) => distance(position.grid, playerAt(position, seat).tile, enemy.tile);
  return enemiesOf(position, seat).sort((a, b) => gap(a) - gap(b))[0];
}

/** Whether another player is near enough for the next `turns` orders of theirs to shut the seat in. */
export function isWithinReach(position: Position, seat: Seat, other: Readonly<Player>, turns = 1): boolean {
  if (other.seat === seat || other.outAt > 0) return false;
  // A fresh bomb can set off an old one, and so reach across the board.
  const range = (position.bombs.length > 0 ? 2 : 1) * other.reach + (turns + 1) * position.rules.steps;
  return distance(position.grid, playerAt(position, seat).tile, other.tile) <= range;
}
