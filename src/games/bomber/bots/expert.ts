import { at } from '../../../at.ts';
import type { Seat } from '../../game.ts';
import type { Random } from '../../random.ts';
import type { OrderCode } from '../order-code.ts';
import type { Position } from '../position.ts';
import { plannedOrder } from './beam.ts';
import { pruneOrders } from './forcing.ts';
import { Lookahead } from './lookahead.ts';
import { sensibleOrders } from './options.ts';
import { mixedOrder } from './tree.ts';

const FULL_BUDGET = 20_000;

export function expertOrder(position: Position, seat: Seat, random: Random, nodes = FULL_BUDGET): OrderCode {
  const look = new Lookahead();
  if (position.rules.hasCrown) return mixedOrder(look, position, seat, random, nodes);
  const orders = pruneOrders(look, position, seat, sensibleOrders(look, position, seat), nodes / 20);
  return (orders.length > 1 ? plannedOrder(look, position, seat, orders, nodes) : undefined) ?? at(orders, 0);
}
