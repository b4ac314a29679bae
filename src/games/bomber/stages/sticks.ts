import { BREAKABLE, PILLAR } from '../board/cell.ts';
import { HEADINGS, neighbour, opposite, type Tile } from '../board/grid.ts';
import { actionOf, aimOf, type OrderCode, THROW, throwCode } from '../state/order-code.ts';
import { type Bomb, cellAt, type Player, type Position } from '../state/position.ts';
import { orderOf, type Turn } from '../state/turn.ts';
import { traceChain } from './blasts.ts';

/** To each of the eight tiles that are two steps away. */
export const THROWS: readonly OrderCode[] = HEADINGS.flatMap((first) =>
  HEADINGS.filter((second) => second >= first && second !== opposite(first)).map((second) =>
    throwCode(first, second),
  ),
);

export const canThrow = (player: Readonly<Player>): boolean => player.sticks > 0;

/** The tile at which a throw from `from` is aimed; `NOWHERE` if that is off the board. */
export function targetOf({ grid }: Position, from: Tile, code: OrderCode): Tile {
  return aimOf(code).reduce((tile, heading) => neighbour(grid, tile, heading), from);
}

export const canLandOn = (position: Position, tile: Tile): boolean => !(cellAt(position, tile) & PILLAR);

/** A stick hits its tile and the four beside it, unless a crate takes the whole blast. */
export const stickReach = (position: Position, tile: Tile): number =>
  cellAt(position, tile) & BREAKABLE ? 0 : 1;

/** The stick that a throw puts on the board. */
export function stickOf(position: Position, { seat, tile: from }: Readonly<Player>, code: OrderCode): Bomb {
  const tile = targetOf(position, from, code);
  return { tile, owner: seat, reach: stickReach(position, tile), due: position.turn };
}

/** Where a throw lands, how many bombs it sets off, and the tiles that they all cover. */
export function traceThrow(position: Position, player: Readonly<Player>, code: OrderCode) {
  const stick = stickOf(position, player, code);
  const blasts = traceChain(position, [stick]);
  return {
    tile: stick.tile,
    bombs: blasts.length - 1,
    blasted: [...new Set(blasts.flatMap(({ tiles }) => tiles))],
  };
}

/** The sticks land, to go off with this turn's bombs. */
export function throwSticks(turn: Turn): void {
  const { position } = turn;
  for (const player of position.players) {
    const order = orderOf(turn, player);
    if (actionOf(order) !== THROW || !canThrow(player)) continue;
    const stick = stickOf(position, player, order);
    if (!canLandOn(position, stick.tile)) continue;
    player.sticks--;
    turn.sticks = [...turn.sticks, stick];
    turn.events?.push({ kind: 'throw', seat: player.seat, from: player.tile, to: stick.tile });
  }
}
