import { ANY_ITEM, BOX, type Cell, CRATE, FLOOR, itemCell, PILLAR, RUBBLE, SPIKES } from './cell.ts';

const TERRAIN = { '#': PILLAR, x: CRATE, '=': BOX, '%': RUBBLE, '^': SPIKES };
const ITEMS = {
  '+': itemCell('bomb'),
  '>': itemCell('reach'),
  '!': itemCell('needle'),
  $: itemCell('shield'),
  '&': itemCell('remote'),
  '~': itemCell('kick'),
};
export const CELLS = new Map<string, Cell>(Object.entries({ '.': FLOOR, ...TERRAIN, ...ITEMS }));

const DRAWN_TERRAIN = Object.entries(TERRAIN);
const DRAWN_ITEMS = Object.entries(ITEMS);

/** A cell as maps and the notation draw it: `x+` is a crate with a bomb item in it. Bare floor is ''. */
export function drawCell(cell: Cell): string {
  let symbols = '';
  for (const [symbol, flag] of DRAWN_TERRAIN) if (cell & flag) symbols += symbol;
  for (const [symbol, item] of DRAWN_ITEMS) if ((cell & ANY_ITEM) === item) symbols += symbol;
  return symbols;
}

export function readCell(symbols: string): Cell {
  return [...symbols].reduce((cell, symbol) => {
    const part = CELLS.get(symbol);
    if (part === undefined) throw new Error(`No tile is drawn as ${symbol}`);
    return cell | part;
  }, FLOOR);
}
