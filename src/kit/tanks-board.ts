import { FLOOR, PILLAR } from '../games/bomber/board/cell.ts';
import { makeGrid } from '../games/bomber/board/grid.ts';
import { STAY } from '../games/tanks/physics/drive.ts';
import { COLUMNS, type Field, ROWS, STEPS, TILE_CENTRES, tileName } from '../games/tanks/physics/field.ts';
import type { Point } from '../games/tanks/physics/geometry.ts';
import { strikeTick } from '../games/tanks/physics/shell.ts';
import { clash } from '../games/tanks/rules/clash.ts';
import { canEscape, safeEndUnder, searchEscape, threatsByTurn } from '../games/tanks/rules/escape.ts';
import { enemyOf, type Position, SEATS, status, tankOf } from '../games/tanks/rules/position.ts';
import { countOdds, drivesOf, resultOf } from '../games/tanks/rules/prospects.ts';
import { at } from '../lib/at.ts';
import { commonParts, legal, namesOf, orAll } from './board.ts';
import { tanksGround, tanksPieces } from './data.ts';
import { once, withLazy } from './lazy.ts';
import type { Order, Seat, TanksBoard, Tile } from './types.ts';

/** The field as a grid with pillars for rocks, on which steps are counted as in the other games. */
function gridOf({ rocks }: Field) {
  const grid = makeGrid(COLUMNS, ROWS);
  const cells = new Array<number>(COLUMNS * ROWS).fill(FLOOR);
  for (const rock of rocks) cells[namesOf(grid).numberOf(tileName(rock))] = PILLAR;
  return { grid, cells };
}

export function tanksBoard(position: Position, seat: Seat, ground = gridOf(position.field)): TanksBoard {
  const pieces = tanksPieces(position);
  const common = commonParts(ground, pieces.players, seat);
  const drivesBySeat = SEATS.map((each) =>
    once(() => new Map(drivesOf(position, each).map((drive) => [drive.order, drive]))),
  );
  const drives = at(drivesBySeat, seat);
  const driveOf = (order: Order, whose = seat) => legal(at(drivesBySeat, whose)(), whose, order);
  const threats = once(() => threatsByTurn(position, seat));

  function danger(tile: Tile): number {
    const standing = new Array<Point>(STEPS + 1).fill(at(TILE_CENTRES, namesOf(ground.grid).numberOf(tile)));
    return (
      1 + threats().findIndex((flights) => flights.some((each) => strikeTick(each, standing) < Infinity))
    );
  }

  function leavesWayOut(order: Order): boolean {
    if (threats().length === 0) return true;
    const safeEnd = safeEndUnder(position, threats(), seat);
    const end = safeEnd(0, tankOf(position, seat).place, order);
    return !!end && searchEscape(end, threats().length - 1, (turn, ...rest) => safeEnd(turn + 1, ...rest));
  }

  const methods = {
    destination: (order) => tileName(driveOf(order).end),
    danger,
    isSafe: (tile) => danger(tile) === 0,
    as: (other) => tanksBoard(position, other, ground),

    play(order, others) {
      const both = SEATS.map((each) => driveOf(each === seat ? order : (others?.[each] ?? STAY), each));
      return tanksBoard(clash(position, both).position, seat, ground);
    },

    odds(order) {
      const drive = driveOf(order);
      const theirs = [...at(drivesBySeat, enemyOf(seat))().values()];
      const results = theirs.map((reply) => resultOf(position, seat, drive, reply));
      const { hits, risks, replies } = countOdds({ drive, results }, seat);
      return { hit: hits / replies, risk: risks / replies };
    },
  } satisfies Partial<TanksBoard>;

  return withLazy(Object.assign(pieces, common, methods), {
    ...tanksGround(position),
    isOver: () => status(position).outcome !== undefined,
    legalOrders: () => [...drives().keys()],
    safeOrders: () => orAll([...drives().keys()].filter(leavesWayOut), drives().keys()),
    canEscape: () => canEscape(position, seat),
  });
}
