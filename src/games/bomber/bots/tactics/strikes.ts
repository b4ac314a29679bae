import type { Seat } from '../../../kit/game.ts';
import { SOLID, SPIKES } from '../../board/cell.ts';
import { distance, type Tile } from '../../board/grid.ts';
import { legalCodes } from '../../rules/legal.ts';
import { traceBlast } from '../../stages/blasts.ts';
import { canDrop } from '../../stages/bombs.ts';
import { canThrow, stickOf } from '../../stages/sticks.ts';
import { actionOf, DROP, type OrderCode, THROW } from '../../state/order-code.ts';
import { cellAt, enemiesOf, type Player, type Position, playerAt } from '../../state/position.ts';
import { type Region, survives } from './cover.ts';

/** An order whose blast comes in the same turn: a throw, or a bubble dropped on spikes. */
export interface Strike {
  readonly order: OrderCode;
  readonly tiles: readonly Tile[];
}

export function canStrike(position: Position, player: Readonly<Player>): boolean {
  return canThrow(player) || ((cellAt(position, player.tile) & SPIKES) !== 0 && canDrop(position, player));
}

/** The tiles that the order hits at once, chains apart. None if it is no strike. */
export function tilesStruck(position: Position, player: Readonly<Player>, order: OrderCode): Tile[] {
  if (actionOf(order) === THROW) {
    const { tile, reach } = stickOf(position, player, order);
    return traceBlast(position, tile, reach);
  }
  const isOnSpikes = actionOf(order) === DROP && cellAt(position, player.tile) & SPIKES;
  return isOnSpikes ? traceBlast(position, player.tile, player.reach) : [];
}

/** The seat's strikes at any target that hurt neither itself nor a team-mate who stands still. */
export function safeStrikes(position: Position, seat: Seat, isTarget: Region = () => true): Strike[] {
  const me = playerAt(position, seat);
  if (!canStrike(position, me)) return [];
  const mates = position.players.filter((other) => other !== me && other.team === me.team);
  return legalCodes(position, seat)
    .map((order) => ({ order, tiles: tilesStruck(position, me, order) }))
    .filter(({ tiles }) => tiles.some(isTarget) && !mates.some(({ tile }) => tiles.includes(tile)))
    .filter(({ order }) => survives(position, seat, order));
}

/** Whether the order is a throw that can hit nothing: no crate, no bomb, and nobody whatever their walk. */
export function isWastedThrow(position: Position, seat: Seat, order: OrderCode): boolean {
  if (actionOf(order) !== THROW) return false;
  const enemies = enemiesOf(position, seat);
  return !tilesStruck(position, playerAt(position, seat), order).some(
    (tile) =>
      cellAt(position, tile) & SOLID ||
      enemies.some((enemy) => distance(position.grid, enemy.tile, tile) <= position.rules.steps),
  );
}
