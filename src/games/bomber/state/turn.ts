import type { Seed } from '../../kit/random.ts';
import type { Cell } from '../board/cell.ts';
import { type Heading, NOWHERE, type Tile } from '../board/grid.ts';
import type { Event } from './events.ts';
import { type OrderCode, STAY } from './order-code.ts';
import { type Bomb, copyPlayer, type Player, type Position, withPlayers } from './position.ts';

/** One part of a turn. A ruleset lists its stages in order. */
export type Stage = (turn: Turn) => void;

/** A turn being played: the next position, and what its stages hand on to each other. */
export interface Turn {
  readonly before: Position;
  readonly position: Draft;
  readonly orders: readonly OrderCode[];
  readonly seed: Seed | undefined;
  /** Absent in a search, where `events?.push(…)` builds nothing. */
  readonly events: Event[] | undefined;
  /** The position's own copy of the cells, made at the first write. */
  ownCells: Cell[] | undefined;
  kicks: readonly Kick[];
  /** The sticks of dynamite thrown this turn, where they have landed. */
  sticks: readonly Bomb[];
  blasts: readonly Blast[];
}

interface Draft extends Position {
  turn: number;
  lastTurn: number;
  cells: readonly Cell[];
  rubble: readonly Tile[];
  bombs: readonly Bomb[];
  players: readonly Player[];
  crown: Tile;
  nextCrown: Tile;
}

/** A kicked bomb that has got from `from` as far as `tile`. */
export interface Kick {
  readonly player: Player;
  readonly from: Tile;
  readonly heading: Heading;
  tile: Tile;
}

export interface Blast {
  readonly bomb: Bomb;
  readonly tiles: readonly Tile[];
}

export const NONE: readonly never[] = [];

export function beginTurn(
  before: Position,
  orders: readonly OrderCode[],
  seed?: Seed,
  events?: Event[],
): Turn {
  const position = withPlayers(before, before.players.map(copyPlayer));
  return {
    before,
    position,
    orders,
    seed,
    events,
    ownCells: undefined,
    kicks: NONE,
    sticks: NONE,
    blasts: NONE,
  };
}

/** A player who is off the board stays, whatever the order. */
export function orderOf(turn: Turn, player: Player): OrderCode {
  return player.tile === NOWHERE ? STAY : (turn.orders[player.seat] ?? STAY);
}

export function setCell(turn: Turn, tile: Tile, cell: Cell): void {
  turn.ownCells ??= turn.position.cells.slice();
  turn.ownCells[tile] = cell;
  turn.position.cells = turn.ownCells;
}

/** A copy of a list that is in order of tile, with one more entry after any on the same tile. */
export function insertByTile<T>(list: readonly T[], entry: T, tileOf: (entry: T) => Tile): T[] {
  return list.toSpliced(list.findLastIndex((other) => tileOf(other) <= tileOf(entry)) + 1, 0, entry);
}

export function takeOut(turn: Turn, player: Player): void {
  player.tile = NOWHERE;
  player.trapped = 0;
  player.outAt = turn.position.turn;
}
