import { ANY_ITEM, BOMB, BOX, FLOOR, SOLID, SPIKES } from '../board/cell.ts';
import { type Heading, NOWHERE, neighbour, type Tile } from '../board/grid.ts';
import { cellAt, type Player, type Position } from '../state/position.ts';
import { type Kick, setCell, type Turn } from '../state/turn.ts';
import { placeBomb } from './bombs.ts';

/** Where walking into the box or bomb on `tile` would shove it, other players apart; or `NOWHERE`. */
export function shoveTarget(
  position: Position,
  player: Readonly<Player>,
  tile: Tile,
  heading: Heading,
): Tile {
  const cell = cellAt(position, tile);
  if (!(cell & BOX || (cell & BOMB && player.canKick))) return NOWHERE;
  const beyond = neighbour(position.grid, tile, heading);
  const inTheWay = SOLID | (cell & BOX ? SPIKES : ANY_ITEM);
  return cellAt(position, beyond) & inTheWay ? NOWHERE : beyond;
}

/** Moves a box or a bomb one tile. A box crushes the item that it lands on; a bomb has yet to `slide`. */
export function shove(turn: Turn, player: Player, from: Tile, heading: Heading): void {
  const to = neighbour(turn.position.grid, from, heading);
  const cell = cellAt(turn.position, from);
  if (cell & BOX) {
    setCell(turn, to, cell);
    setCell(turn, from, FLOOR);
    turn.events?.push({ kind: 'push', seat: player.seat, from, to });
  } else {
    moveBomb(turn, from, to);
    turn.kicks = [...turn.kicks.filter((kick) => kick.tile !== from), { player, from, heading, tile: to }];
  }
}

/** Kicked bombs slide on together, a tile at a time, until something is in the way or spikes are underneath. */
export function slide(turn: Turn): void {
  const { position } = turn;
  const ahead = (kick: Kick) => neighbour(position.grid, kick.tile, kick.heading);
  const hasRoom = (kick: Kick) =>
    !(cellAt(position, kick.tile) & SPIKES) &&
    !(cellAt(position, ahead(kick)) & (SOLID | ANY_ITEM)) &&
    !position.players.some((player) => player.tile === ahead(kick));

  let sliding = turn.kicks;
  while (sliding.length > 0) {
    sliding = sliding
      .filter(hasRoom)
      .filter((kick, _, all) => !all.some((other) => other !== kick && ahead(other) === ahead(kick)));
    for (const kick of sliding) {
      moveBomb(turn, kick.tile, ahead(kick));
      kick.tile = ahead(kick);
    }
  }
  for (const { player, from, tile } of turn.kicks) {
    turn.events?.push({ kind: 'kick', seat: player.seat, from, to: tile });
  }
}

function moveBomb(turn: Turn, from: Tile, to: Tile): void {
  const { position } = turn;
  const moved = position.bombs.filter((bomb) => bomb.tile === from);
  position.bombs = position.bombs.filter((bomb) => bomb.tile !== from);
  setCell(turn, from, cellAt(position, from) & ~BOMB);
  for (const bomb of moved) placeBomb(turn, { ...bomb, tile: to });
}
