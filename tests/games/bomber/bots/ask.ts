import { bots } from '../../../../src/games/bomber/bots/index.ts';
import { advance } from '../../../../src/games/bomber/rules/engine.ts';
import { isOver } from '../../../../src/games/bomber/rules/outcome.ts';
import { parseOrder, STAY } from '../../../../src/games/bomber/state/order-code.ts';
import type { Position } from '../../../../src/games/bomber/state/position.ts';
import type { Level } from '../../../../src/games/kit/game.ts';
import { randomStream } from '../../../../src/games/kit/random.ts';
import { board } from '../boards.ts';

const NODES = 1500;

export const orderIn = (level: Level, position: Position, seat = 0, seed = 0, nodes = NODES) =>
  bots.chooseOrder(level, position, seat, randomStream(String(seed), position.turn), nodes);

/** Every order that A gives on the drawn board, over a number of seeds. */
export function ordersOf(level: Level, drawn: string, seeds = 6) {
  const orders = Array.from({ length: seeds }, (_, seed) => orderIn(level, board(drawn), 0, seed));
  return [...new Set(orders)].sort();
}

/** The position after A has played some turns while everyone else stood still. */
export function afterTurns(level: Level, drawn: string, turns: number) {
  let position = board(drawn);
  for (let turn = 0; turn < turns && !isOver(position); turn++) {
    const order = parseOrder(orderIn(level, position));
    position = advance(
      position,
      position.players.map(({ seat }) => (seat === 0 ? order : STAY)),
    );
  }
  return position;
}
