import type { Tile } from './grid.ts';

/** What a tile holds, as flags and an item, so that a board is one flat array of small integers. */
export type Cell = number;

export const FLOOR = 0;
export const PILLAR = 1;
export const CRATE = 2;
/** Breaks like a crate, and can be pushed. */
export const BOX = 4;
/** Set wherever the position lists a bomb. */
export const BOMB = 8;
/** What is left of a blown crate or bomb until it is cleared away. Only Classic leaves it for a move. */
export const RUBBLE = 16;
export const SPIKES = 32;

export const BREAKABLE = CRATE | BOX;
export const SOLID = PILLAR | BREAKABLE | BOMB | RUBBLE;

export const ITEMS = ['bomb', 'reach', 'needle', 'shield', 'remote', 'kick'] as const;
export type Item = (typeof ITEMS)[number];

const ITEM_SHIFT = 6;
/** The bits of the item that lies on a tile, or inside its crate. */
export const ANY_ITEM = 7 << ITEM_SHIFT;

export const itemCell = (item: Item): Cell => (ITEMS.indexOf(item) + 1) << ITEM_SHIFT;

export function itemIn(cell: Cell): Item | undefined {
  return cell & ANY_ITEM ? ITEMS[(cell >> ITEM_SHIFT) - 1] : undefined;
}

/** The tiles whose cells have any of the flags, ascending. */
export function tilesWith(cells: readonly Cell[], flags: Cell): Tile[] {
  const tiles: Tile[] = [];
  for (let tile = 0; tile < cells.length; tile++) if ((cells[tile] ?? 0) & flags) tiles.push(tile);
  return tiles;
}
