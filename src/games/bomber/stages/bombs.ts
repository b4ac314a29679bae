import { BOMB, SPIKES } from '../board/cell.ts';
import { actionOf, DETONATE, DROP } from '../state/order-code.ts';
import { type Bomb, cellAt, NEVER, type Player, type Position } from '../state/position.ts';
import { insertByTile, orderOf, setCell, type Turn } from '../state/turn.ts';

export function canDrop(position: Position, player: Readonly<Player>): boolean {
  return player.inHand > 0 && !player.trapped && !(cellAt(position, player.tile) & BOMB);
}

export function canDetonate(position: Position, player: Readonly<Player>): boolean {
  return !player.trapped && position.bombs.some((bomb) => bomb.due === NEVER && bomb.owner === player.seat);
}

/** Judged on the board before the turn, so that two who share a tile may both drop. */
export function drop(turn: Turn): void {
  for (const player of turn.position.players) {
    if (actionOf(orderOf(turn, player)) === DROP && canDrop(turn.before, player)) dropBomb(turn, player);
  }
}

export function dropBomb(turn: Turn, player: Player): void {
  const { position } = turn;
  const { seat, tile, reach } = player;
  const due = player.remotes > 0 ? NEVER : position.turn + position.rules.fuse;
  player.remotes = Math.max(0, player.remotes - 1);
  player.inHand--;
  placeBomb(turn, { tile, owner: seat, reach, due });
  turn.events?.push({ kind: 'drop', seat, tile });
}

export function placeBomb(turn: Turn, bomb: Bomb): void {
  const { position } = turn;
  position.bombs = insertByTile(position.bombs, bomb, ({ tile }) => tile);
  setCell(turn, bomb.tile, cellAt(position, bomb.tile) | BOMB);
}

/** Makes all of a player's remote bombs due this turn. */
export function detonate(turn: Turn): void {
  for (const player of turn.position.players) {
    if (actionOf(orderOf(turn, player)) !== DETONATE || !canDetonate(turn.before, player)) continue;
    makeDue(turn, (bomb) => bomb.due === NEVER && bomb.owner === player.seat);
    turn.events?.push({ kind: 'detonate', seat: player.seat });
  }
}

export function popOnSpikes(turn: Turn): void {
  const isOnSpikes = (bomb: Bomb) => (cellAt(turn.position, bomb.tile) & SPIKES) !== 0;
  if (turn.position.bombs.some(isOnSpikes)) makeDue(turn, isOnSpikes);
}

function makeDue({ position }: Turn, isDue: (bomb: Bomb) => boolean): void {
  position.bombs = position.bombs.map((bomb) => (isDue(bomb) ? { ...bomb, due: position.turn } : bomb));
}
