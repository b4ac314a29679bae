import type { Seat } from '../../game.ts';
import type { Random } from '../../random.ts';
import type { OrderCode } from '../order-code.ts';
import type { Position } from '../position.ts';
import { Lookahead } from './lookahead.ts';
import { mixedOrder } from './tree.ts';

const FULL_BUDGET = 20_000;

export function expertOrder(position: Position, seat: Seat, random: Random, nodes = FULL_BUDGET): OrderCode {
  return mixedOrder(new Lookahead(), position, seat, random, nodes);
}
