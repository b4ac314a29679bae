import type { Cell } from '../games/bomber/board/cell.ts';
import { distance, type Grid, tileName } from '../games/bomber/board/grid.ts';
import { stepsFrom } from '../games/bomber/board/steps.ts';
import type { Order, Player, Seat, Tile } from './types.ts';

/** Tiles by name and by number, for one size of board. */
export interface Names {
  readonly all: readonly Tile[];
  numberOf(tile: Tile): number;
}

const knownNames = new Map<Grid, Names>();

export function namesOf(grid: Grid): Names {
  const known = knownNames.get(grid);
  if (known) return known;
  const all = Array.from({ length: grid.width * grid.height }, (_, tile) => tileName(grid, tile));
  const numbers = new Map(all.map((name, tile) => [name, tile]));
  function numberOf(tile: Tile): number {
    if (tile === null) throw new Error('null is not a tile: a player who is out has none');
    const number = numbers.get(tile) ?? numbers.get(String(tile).toUpperCase());
    if (number === undefined)
      throw new Error(`${JSON.stringify(tile)} is not a tile from A1 to ${all.at(-1)}`);
    return number;
  }
  knownNames.set(grid, { all, numberOf });
  return { all, numberOf };
}

/** What every game's board answers in the same way. */
export function commonParts<Someone extends Player>(
  ground: { readonly grid: Grid; readonly cells: readonly Cell[] },
  players: readonly Someone[],
  seat: Seat,
) {
  type Standing = Someone & { readonly tile: Tile };
  const me = players[seat] as Standing | undefined;
  if (!me) throw new Error(`${JSON.stringify(seat)} is not a seat from 0 to ${players.length - 1}`);
  const { all, numberOf } = namesOf(ground.grid);
  const apart = (from: Tile, to: Tile) => distance(ground.grid, numberOf(from), numberOf(to));
  const enemies = players.filter((other): other is Standing => other.team !== me.team && other.tile !== null);
  const searches = new Map<string, Map<number, number>>();

  return {
    me,
    enemies: me.tile ? enemies.sort((a, b) => apart(me.tile, a.tile) - apart(me.tile, b.tile)) : enemies,
    tiles: all.slice(),
    distance: apart,
    steps(from: Tile, to: Tile | readonly Tile[] | null): number {
      const goals = to === null ? [] : [to].flat();
      const key = goals.join();
      const search = searches.get(key) ?? stepsFrom(ground, goals.map(numberOf));
      searches.set(key, search);
      return search.get(numberOf(from)) ?? Infinity;
    },
  };
}

/** What the engine makes of a seat's order, looked up among its legal ones. */
export function legal<Move>(moves: ReadonlyMap<Order, Move>, seat: Seat, order: Order): Move {
  const move = moves.get(order);
  if (move !== undefined) return move;
  const choices = [...moves.keys()].join(', ') || 'none';
  throw new Error(`${JSON.stringify(order)} is not an order that seat ${seat} may give. It has: ${choices}`);
}

export const orAll = (some: Order[], all: Iterable<Order>): Order[] => (some.length > 0 ? some : [...all]);
