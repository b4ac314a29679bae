import type { Seat } from '../../kit/game.ts';
import { SOLID } from '../board/cell.ts';
import { type Heading, NOWHERE, neighbour, opposite, type Tile } from '../board/grid.ts';
import { canDetonate, canDrop } from '../stages/bombs.ts';
import { shoveTarget } from '../stages/shove.ts';
import { canLandOn, canThrow, THROWS, targetOf } from '../stages/sticks.ts';
import { canUseNeedle } from '../stages/traps.ts';
import {
  type Action,
  DETONATE,
  DROP,
  NEEDLE,
  NO_ACTION,
  type OrderCode,
  orderCode,
  STAY,
  stepsOf,
  THROW,
} from '../state/order-code.ts';
import { cellAt, isPlaying, type Player, type Position, playerAt } from '../state/position.ts';

/** Every order that the seat may give: the walks first, `STAY` at their head, then each with an action, then the throws. */
export function legalCodes(position: Position, seat: Seat): OrderCode[] {
  const player = playerAt(position, seat);
  if (!isPlaying(player)) return [];
  const walks = legalWalks(position, player);
  const codes = player.trapped ? [STAY] : walks.slice();
  for (let action = DROP; action <= DETONATE; action++) {
    if (canAct(position, player, action)) for (const walk of walks) codes.push(walk | action);
  }
  if (canThrow(player)) {
    for (const code of THROWS)
      if (canLandOn(position, targetOf(position, player.tile, code))) codes.push(code);
  }
  return codes;
}

export function canAct(position: Position, player: Readonly<Player>, action: Action): boolean {
  if (action === DROP) return canDrop(position, player);
  if (action === NEEDLE) return canUseNeedle(player);
  if (action === THROW) return canThrow(player);
  return action === NO_ACTION || canDetonate(position, player);
}

/** Other players are no obstacle, since they may move on. A walk never turns back, and a shove ends it. */
function legalWalks(position: Position, player: Readonly<Player>): OrderCode[] {
  const walks = [STAY];
  for (let first = 0; first < 4; first++) {
    const tile = neighbour(position.grid, player.tile, first);
    if (!canEnter(position, player, tile, first)) continue;
    walks.push(orderCode(NO_ACTION, first));
    if (position.rules.steps < 2 || cellAt(position, tile) & SOLID) continue;
    for (let second = 0; second < 4; second++) {
      const next = neighbour(position.grid, tile, second);
      if (second !== opposite(first) && canEnter(position, player, next, second)) {
        walks.push(orderCode(NO_ACTION, first, second));
      }
    }
  }
  return walks;
}

/** Whether the tile is free, or holds something that the player can shove out of it. */
export function canEnter(
  position: Position,
  player: Readonly<Player>,
  tile: Tile,
  heading: Heading,
): boolean {
  return !(cellAt(position, tile) & SOLID) || shoveTarget(position, player, tile, heading) !== NOWHERE;
}

/** The tiles of a legal order's walk if nobody is in the way, starting with the player's own. */
export function pathOf(position: Position, seat: Seat, code: OrderCode): Tile[] {
  let { tile } = playerAt(position, seat);
  const path = [tile];
  for (const heading of stepsOf(code)) {
    tile = neighbour(position.grid, tile, heading);
    path.push(tile);
  }
  return path;
}

export function destinationOf(position: Position, seat: Seat, code: OrderCode): Tile {
  return pathOf(position, seat, code).at(-1) ?? NOWHERE;
}
