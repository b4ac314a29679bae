import type { Seat } from '../../kit/game.ts';
import {
  ANY_ITEM,
  BOMB,
  BREAKABLE,
  type Cell,
  itemIn,
  PILLAR,
  RUBBLE,
  SOLID,
  SPIKES,
} from '../board/cell.ts';
import { neighbour, type Tile } from '../board/grid.ts';
import { type Bomb, cellAt, countBombs, isPlaying, type Player, type Position } from '../state/position.ts';
import { type Blast, insertByTile, NONE, setCell, type Turn } from '../state/turn.ts';

/** The tiles that a blast from `centre` would cover on the board as it stands, the centre first. */
export function traceBlast(position: Position, centre: Tile, reach: number): Tile[] {
  const tiles = [centre];
  for (let heading = 0; heading < 4; heading++) {
    let tile = centre;
    for (let length = 0; length < reach; length++) {
      tile = neighbour(position.grid, tile, heading);
      const cell = cellAt(position, tile);
      if (cell & PILLAR) break;
      tiles.push(tile);
      if (cell & (SOLID | ANY_ITEM)) break;
    }
  }
  return tiles;
}

/** The blasts of the bombs in `lit`, which grows by every bomb that they reach, all on the same board. */
export function traceChain(position: Position, lit: Bomb[]): Blast[] {
  const blasts: Blast[] = [];
  for (const bomb of lit) {
    const tiles = traceBlast(position, bomb.tile, bomb.reach);
    blasts.push({ bomb, tiles });
    for (const other of position.bombs) {
      if (!lit.includes(other) && tiles.includes(other.tile)) lit.push(other);
    }
  }
  return blasts;
}

/** Sets off the sticks and the bombs that are due. Crates and bombs turn to rubble, and loose items burn. */
export function explode(turn: Turn): void {
  const { position } = turn;
  const isDue = (bomb: Bomb) => bomb.due <= position.turn;
  if (turn.sticks.length === 0 && !position.bombs.some(isDue)) return;

  const lit = position.bombs.filter(isDue);
  for (const stick of turn.sticks) lit.push(stick);
  turn.blasts = traceChain(position, lit);
  position.bombs = position.bombs.filter((bomb) => !lit.includes(bomb));
  for (const { bomb, tiles } of turn.blasts) {
    turn.events?.push({
      kind: 'blast',
      owner: bomb.owner,
      tile: bomb.tile,
      tiles,
      ...(turn.sticks.includes(bomb) && { isStick: true }),
    });
    for (const tile of tiles) wreck(turn, tile);
  }
}

function wreck(turn: Turn, tile: Tile): void {
  const cell = cellAt(turn.position, tile);
  const item = itemIn(cell);
  if (cell & BREAKABLE) {
    const seats = blastOwners(turn, tile);
    leaveRubble(turn, tile, cell & ANY_ITEM);
    turn.events?.push({ kind: 'crate', seats, tile, ...(item && { item }) });
    for (const player of turn.position.players)
      if (seats.includes(player.seat)) rewardCrate(turn, player, tile);
  } else if (cell & BOMB) {
    leaveRubble(turn, tile, cell & SPIKES);
  } else if (item && !(cell & RUBBLE)) {
    setCell(turn, tile, cell & ~ANY_ITEM);
    turn.events?.push({ kind: 'burn', tile, item });
  }
}

function rewardCrate({ position: { rules }, events }: Turn, player: Player, tile: Tile): void {
  player.score += rules.cratePoints;
  if (player.sticks >= rules.mostSticks || !isPlaying(player)) return;
  player.sticks++;
  events?.push({ kind: 'stick', seat: player.seat, tile });
}

function leaveRubble(turn: Turn, tile: Tile, underneath: Cell): void {
  setCell(turn, tile, RUBBLE | underneath);
  turn.position.rubble = insertByTile(turn.position.rubble, tile, (each) => each);
}

export function isHit(turn: Turn, tile: Tile): boolean {
  for (const blast of turn.blasts) if (blast.tiles.includes(tile)) return true;
  return false;
}

/** Whose blasts hit a tile this turn, each seat once. */
export function blastOwners(turn: Turn, tile: Tile): Seat[] {
  const owners: Seat[] = [];
  for (const { bomb, tiles } of turn.blasts) {
    if (tiles.includes(tile) && !owners.includes(bomb.owner)) owners.push(bomb.owner);
  }
  return owners;
}

/** Uncovers the blown crates' items, and hands the blown bombs back. */
export function clearRubble(turn: Turn): void {
  const { position } = turn;
  if (position.rubble.length === 0) return;
  for (const tile of position.rubble) setCell(turn, tile, cellAt(position, tile) & ~RUBBLE);
  position.rubble = NONE;
  for (const player of position.players) {
    player.inHand = Math.max(0, player.capacity - countBombs(position.bombs, player.seat));
  }
}

const TURNS_AFTER_LAST_CRATE = 20;

export function endSoonAfterLastCrate({ position, blasts }: Turn): void {
  if (blasts.length === 0 || position.cells.some((cell) => cell & BREAKABLE)) return;
  position.lastTurn = Math.min(position.lastTurn, position.turn + TURNS_AFTER_LAST_CRATE);
}
