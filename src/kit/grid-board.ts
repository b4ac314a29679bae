import { HEADINGS, neighbour, tileName } from '../games/bomber/board/grid.ts';
import { safeRegion, survives } from '../games/bomber/bots/tactics/cover.ts';
import { findRoute, follow } from '../games/bomber/bots/tactics/route.ts';
import { tilesStruck } from '../games/bomber/bots/tactics/strikes.ts';
import { advance } from '../games/bomber/rules/engine.ts';
import { destinationOf, legalCodes } from '../games/bomber/rules/legal.ts';
import { isOver } from '../games/bomber/rules/outcome.ts';
import { hasWayOut } from '../games/bomber/safety/escape.ts';
import { traceBlast } from '../games/bomber/stages/blasts.ts';
import { dangerMap, firstHit } from '../games/bomber/stages/danger.ts';
import { printOrder, STAY } from '../games/bomber/state/order-code.ts';
import { isPlaying, type Position, playerAt } from '../games/bomber/state/position.ts';
import { at } from '../lib/at.ts';
import { commonParts, legal, namesOf, orAll } from './board.ts';
import { gridGround, gridPieces } from './data.ts';
import { once, withLazy } from './lazy.ts';
import type { GridBoard, Order, Seat, Tile } from './types.ts';

export function gridBoard(position: Position, seat: Seat): GridBoard {
  const { grid, players } = position;
  const pieces = gridPieces(position);
  const common = commonParts(position, pieces.players, seat);
  const me = playerAt(position, seat);
  const { numberOf } = namesOf(grid);
  const name = (tile: number) => tileName(grid, tile);
  const codesBySeat = players.map((player) =>
    once(() => new Map(legalCodes(position, player.seat).map((code) => [printOrder(code), code]))),
  );
  const codes = at(codesBySeat, seat);
  const codeOf = (order: Order, whose = seat) => legal(at(codesBySeat, whose)(), whose, order);
  const danger = once(() => dangerMap(position));
  const region = once(() => safeRegion(position));

  const methods = {
    destination: (order) => name(destinationOf(position, seat, codeOf(order))),
    danger: (tile) => firstHit(danger(), numberOf(tile)),
    isSafe: (tile) => region()(numberOf(tile)),
    blast: (tile) => traceBlast(position, numberOf(tile), me.reach).map(name),
    strikes: (order) => tilesStruck(position, me, codeOf(order)).map(name),
    as: (other) => gridBoard(position, other),

    play(order, others) {
      const orders = players.map((player) => {
        const given = player.seat === seat ? order : (others?.[player.seat] ?? 'stay');
        return given === 'stay' || !isPlaying(player) ? STAY : codeOf(given, player.seat);
      });
      return gridBoard(advance(position, orders), seat);
    },

    route(goal, canCross) {
      if (goal === null || !isPlaying(me)) return null;
      const target = typeof goal === 'function' ? undefined : numberOf(goal);
      const headings = findRoute(position, me.tile, {
        isGoal: (tile) => (typeof goal === 'function' ? goal(name(tile)) : tile === target),
        canCross: (tile) => !canCross || canCross(name(tile)),
      });
      const tiles: Tile[] = [];
      let { tile } = me;
      for (const heading of headings ?? []) {
        tile = neighbour(grid, tile, heading);
        tiles.push(name(tile));
      }
      return headings ? tiles : null;
    },

    follow(route) {
      const tiles = [me.tile, ...(route ?? []).map(numberOf)];
      const headings = tiles.slice(1).map((tile, step) => {
        const from = at(tiles, step);
        const heading = HEADINGS.find((each) => neighbour(grid, from, each) === tile);
        if (heading === undefined) throw new Error(`A route cannot step from ${name(from)} to ${name(tile)}`);
        return heading;
      });
      return me.trapped ? 'stay' : printOrder(follow(position, headings));
    },
  } satisfies Partial<GridBoard>;

  return withLazy(Object.assign(pieces, common, methods), {
    ...gridGround(position),
    isOver: () => isOver(position),
    legalOrders: () => [...codes().keys()],
    safeOrders: () =>
      orAll(
        [...codes().keys()].filter((order) => survives(position, seat, codeOf(order))),
        codes().keys(),
      ),
    canEscape: () => hasWayOut(position, seat, danger()),
  });
}
