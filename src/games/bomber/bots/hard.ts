import { at } from '../../../at.ts';
import type { Seat } from '../../game.ts';
import type { Random } from '../../random.ts';
import type { OrderCode } from '../order-code.ts';
import { type Position, playerAt } from '../position.ts';
import { Lookahead } from './lookahead.ts';
import { likelyOrders, safestOrders, sensibleOrders } from './options.ts';
import { advantage } from './worth.ts';

/** Points of chance added to each order's worth: enough to settle ties, and after a bump, to vary its play. */
const WHIM = 0.01;
const WHIM_AFTER_BUMP = 1;

/** The survivor: of the orders that leave a way out after the others' worst, the one that is worth most. */
export function hardOrder(position: Position, seat: Seat, random: Random): OrderCode {
  const look = new Lookahead();
  const guess = likelyOrders(look, position, seat);
  const whim = playerAt(position, seat).bumped ? WHIM_AFTER_BUMP : WHIM;
  const orders = safestOrders(look, position, seat, sensibleOrders(look, position, seat));
  const values = orders.map(
    (order) => advantage(look, look.play(position, guess.with(seat, order)), seat) + whim * random.fraction(),
  );
  return at(orders, values.indexOf(Math.max(...values)));
}
