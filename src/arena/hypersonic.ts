import { findRoute, follow } from '../games/bomber/bots/route.ts';
import { BREAKABLE, type Cell, itemIn, PILLAR } from '../games/bomber/cell.ts';
import { beforeExplosion } from '../games/bomber/engine.ts';
import { columnOf, distance, NOWHERE, rowOf, type Tile, tileAt } from '../games/bomber/grid.ts';
import { canAct } from '../games/bomber/legal.ts';
import { DROP, NO_ACTION, parseOrder, printOrder } from '../games/bomber/order-code.ts';
import { isPlaying, type Position, playerAt } from '../games/bomber/position.ts';
import type { Order, Seat } from '../games/game.ts';
import { type Entrant, Forfeit, type Turn } from './entrant.ts';
import { quote, startProgram } from './program.ts';

const TURN_MILLISECONDS = 1000;
/** The first answer includes the program's start-up. */
const FIRST_TURN_MILLISECONDS = 5000;

/** A program that plays Classic by the protocol of CodinGame's Hypersonic, started afresh for each match. */
export function outsideEntrant(name: string, command: string): Entrant {
  return {
    name,
    sit(seat) {
      const program = startProgram(command);
      let lastView: Position | undefined;
      return {
        async order({ view, lastOrders }: Turn<Position>) {
          const codes = lastOrders.map((order) => parseOrder(order ?? 'stay'));
          const question = lastView
            ? printBoard(beforeExplosion(lastView, codes))
            : `${view.grid.width} ${view.grid.height} ${seat}\n${printBoard(view)}`;
          const askedAt = performance.now();
          const reply = await program.ask(question, lastView ? TURN_MILLISECONDS : FIRST_TURN_MILLISECONDS);
          const milliseconds = performance.now() - askedAt;
          lastView = view;
          return { order: readReply(view, seat, reply), milliseconds };
        },
        leave: program.stop,
      };
    },
  };
}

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

/** `MOVE x y` or `BOMB x y` as a legal order. A bomb or a step that is impossible is left out. */
export function readReply(view: Position, seat: Seat, reply: string): Order {
  const [, verb, x, y] = /^\s*(MOVE|BOMB)\s+(-?\d+)\s+(-?\d+)(?:\s|$)/i.exec(reply) ?? [];
  if (!verb) throw new Forfeit(`printed ${quote(reply)} where MOVE x y or BOMB x y was due`);
  const player = playerAt(view, seat);
  const action = verb.toUpperCase() === 'BOMB' && canAct(view, player, DROP) ? DROP : NO_ACTION;
  const target = tileAt(view.grid, Number(x), Number(y));
  // A tile that cannot be reached is approached as nearly as can be.
  for (let gap = 0; target !== NOWHERE; gap++) {
    const isGoal = (tile: Tile) => distance(view.grid, tile, target) === gap;
    const route = findRoute(view, player.tile, { isGoal });
    if (route) return printOrder(follow(view, route, action));
  }
  return printOrder(follow(view, [], action));
}
