import { BREAKABLE, type Cell, itemIn, PILLAR } from '../../games/bomber/board/cell.ts';
import { columnOf, distance, rowOf, type Tile, tileAt } from '../../games/bomber/board/grid.ts';
import { findRoute, follow } from '../../games/bomber/bots/tactics/route.ts';
import { beforeExplosion } from '../../games/bomber/rules/engine.ts';
import { canAct } from '../../games/bomber/rules/legal.ts';
import { DROP, NO_ACTION, parseOrder, printOrder } from '../../games/bomber/state/order-code.ts';
import { isPlaying, type Position, playerAt } from '../../games/bomber/state/position.ts';
import { DIRECTIONS } from '../../games/kit/directions.ts';
import type { Order, Seat } from '../../games/kit/game.ts';
import type { Turn } from '../bots/entrant.ts';
import type { Protocol } from './outside.ts';
import { Forfeit, quote } from './program.ts';

/** The protocol of CodinGame's Hypersonic, whose rules Classic has. */
export const hypersonic: Protocol = () => {
  let lastView: Position | undefined;
  return {
    question({ view, seat, lastOrders }: Turn<Position>) {
      const codes = lastOrders.map((order) => parseOrder(order ?? 'stay'));
      const question = lastView
        ? printBoard(beforeExplosion(lastView, codes))
        : `${view.grid.width} ${view.grid.height} ${seat}\n${printBoard(view)}`;
      lastView = view;
      return question;
    },
    readAnswer: ({ view, seat }: Turn<Position>, line) => readReply(view, seat, line),
  };
};

const itemKind = (cell: Cell) => [undefined, 'reach', 'bomb'].indexOf(itemIn(cell));

/** One turn's input: the rows, a count, and a line for each player, bomb and loose item. */
export function printBoard({ grid, cells, players, bombs, turn }: Position): string {
  const symbols = cells.map((cell) => (cell & BREAKABLE ? itemKind(cell) : cell & PILLAR ? 'X' : '.'));
  const rows = Array.from({ length: grid.height }, (_, y) =>
    symbols.slice(y * grid.width, (y + 1) * grid.width).join(''),
  );
  const place = (tile: Tile) => `${columnOf(grid, tile)} ${rowOf(grid, tile)}`;
  const entities = [
    ...players
      .filter(isPlaying)
      .map((each) => `0 ${each.seat} ${place(each.tile)} ${each.inHand} ${each.reach + 1}`),
    ...bombs.map((bomb) => `1 ${bomb.owner} ${place(bomb.tile)} ${bomb.due - turn + 1} ${bomb.reach + 1}`),
    ...cells.flatMap((cell, tile) =>
      itemIn(cell) && !(cell & BREAKABLE) ? [`2 0 ${place(tile)} ${itemKind(cell)} 0`] : [],
    ),
  ];
  return `${[...rows, entities.length, ...entities].join('\n')}\n`;
}

/** The order in which CodinGame's referee tries a tile's neighbours, which decides among equally short paths. */
const REFEREE_HEADINGS = (['left', 'right', 'up', 'down'] as const).map((each) => DIRECTIONS.indexOf(each));

const within = (size: number, coordinate: number) => Math.max(0, Math.min(size - 1, coordinate));

/** `MOVE x y` or `BOMB x y` as a legal order. A bomb or a step that is impossible is left out. */
export function readReply(view: Position, seat: Seat, reply: string): Order {
  const [, verb, x, y] = /^\s*(MOVE|BOMB)\s+(-?\d+)\s+(-?\d+)(?:\s|$)/i.exec(reply) ?? [];
  if (!verb) throw new Forfeit(`printed ${quote(reply)} where MOVE x y or BOMB x y was due`);
  const player = playerAt(view, seat);
  const action = verb.toUpperCase() === 'BOMB' && canAct(view, player, DROP) ? DROP : NO_ACTION;
  const { grid } = view;
  const target = tileAt(grid, within(grid.width, Number(x)), within(grid.height, Number(y)));
  // A tile that cannot be reached is approached as nearly as can be, if only by standing still.
  for (let gap = 0; ; gap++) {
    const isGoal = (tile: Tile) => distance(grid, tile, target) === gap;
    const route = findRoute(view, player.tile, { isGoal, headings: REFEREE_HEADINGS });
    if (route) return printOrder(follow(view, route, action));
  }
}
