import { BOT, PLAYER } from '../../src/features/puzzle/rules/solver.ts';
import { BREAKABLE, FLOOR } from '../../src/games/bomber/board/cell.ts';
import { distance, NOWHERE, type Tile } from '../../src/games/bomber/board/grid.ts';
import { bomberLayout } from '../../src/games/bomber/board/layouts.ts';
import { advance } from '../../src/games/bomber/rules/engine.ts';
import { destinationOf, legalCodes } from '../../src/games/bomber/rules/legal.ts';
import { BOMBER } from '../../src/games/bomber/rules/rulesets.ts';
import { actionOf, DROP, type OrderCode } from '../../src/games/bomber/state/order-code.ts';
import { isPlaying, newPlayer, type Position, playerAt } from '../../src/games/bomber/state/position.ts';
import type { Seat } from '../../src/games/kit/game.ts';
import type { Random } from '../../src/games/kit/random.ts';

const CRATES_LEFT = 0.6;
export const CLOSE_QUARTERS = 4;
const TURNS_A_MAP = 40;

/**
 * Endless positions from careless close fights on half-cleared maps. They come from play, so they look like
 * it; and from none of the bots, so that tuning those never changes a day's puzzle.
 */
export function* skirmishes(random: Random): Generator<Position, never> {
  for (;;) {
    const start = midMatch(random);
    let position = start;
    for (let turn = 0; turn < TURNS_A_MAP; turn++) {
      position = advance(position, [brawl(position, PLAYER, random), brawl(position, BOT, random)]);
      if (position.players.every(isPlaying)) yield position;
      else position = start;
    }
  }
}

/** The position as the first turn of so many, with no score. */
export function asPuzzle(position: Position, turns: number): Position {
  return {
    ...position,
    turn: 1,
    lastTurn: turns,
    bombs: position.bombs.map((bomb) => ({ ...bomb, due: bomb.due - position.turn + 1 })),
    players: position.players.map((player) => ({ ...player, score: 0, bumped: false })),
  };
}

/** A duel's board with no crown and no items, which would only distract. */
function midMatch(random: Random): Position {
  const layout = bomberLayout(random, 2);
  const { grid } = layout;
  const cells = layout.cells.map((cell) =>
    cell & BREAKABLE && random.fraction() > CRATES_LEFT ? FLOOR : cell,
  );
  const floor = [...cells.keys()].filter((tile) => cells[tile] === FLOOR);
  const first = random.pick(floor);
  const isNear = (tile: Tile) => tile !== first && distance(grid, first, tile) <= CLOSE_QUARTERS;
  const players = [first, random.pick(floor.filter(isNear))].map((tile, seat) => {
    const capacity = 2 + random.below(2);
    return { ...newPlayer(BOMBER, seat, seat, tile), capacity, inHand: capacity, reach: 2 + random.below(3) };
  });
  return {
    rules: BOMBER,
    grid,
    turn: 1,
    lastTurn: TURNS_A_MAP,
    cells,
    rubble: [],
    bombs: [],
    players,
    crown: NOWHERE,
    nextCrown: NOWHERE,
  };
}

/** Of two random orders, the one that ends nearer the other player. */
function brawl(position: Position, seat: Seat, random: Random): OrderCode {
  const mayDrop = random.below(3) > 0;
  const codes = legalCodes(position, seat).filter((code) => mayDrop || actionOf(code) !== DROP);
  const gap = (code: OrderCode) =>
    distance(position.grid, destinationOf(position, seat, code), playerAt(position, 1 - seat).tile);
  const one = random.pick(codes);
  const other = random.pick(codes);
  return gap(one) <= gap(other) ? one : other;
}
