import type { Seat } from '../../game.ts';
import { legalCodes } from '../legal.ts';
import type { OrderCode } from '../order-code.ts';
import { type Position, playerAt } from '../position.ts';
import { isWithinReach } from './company.ts';
import type { Lookahead } from './lookahead.ts';
import { onlyOrder } from './safety.ts';
import { isInPeril } from './worth.ts';

/** Two players' fight over the next few turns, everyone else standing still. */
interface Fight {
  readonly look: Lookahead;
  readonly seat: Seat;
  readonly enemy: Seat;
  /** To leave the enemy no way out, or only to keep one's own. */
  readonly aim: 'trap' | 'survive';
}

/** Whether the order, followed up well, reaches the aim within `turns` whatever the enemy does. */
function forces(fight: Fight, position: Position, order: OrderCode, turns: number): boolean {
  const { look, seat, enemy, aim } = fight;
  const orders = onlyOrder(position, seat, order);
  return legalCodes(position, enemy).every((reply) => {
    orders[enemy] = reply;
    const after = look.play(position, orders);
    if (isInPeril(look, after, seat)) return false;
    if (aim === 'trap' && isInPeril(look, after, enemy)) return true;
    if (turns === 1 || !isWithinReach(after, seat, playerAt(after, enemy), turns - 1))
      return aim === 'survive';
    return legalCodes(after, seat).some((next) => forces(fight, after, next, turns - 1));
  });
}

const DEEPEST = 6;

/** Narrows the orders to those that are sure to trap an enemy, or else that hold out longest against any. */
export function pruneOrders(
  look: Lookahead,
  position: Position,
  seat: Seat,
  orders: readonly OrderCode[],
  nodes: number,
): readonly OrderCode[] {
  let kept = orders;
  for (let turns = 1; turns <= DEEPEST && kept.length > 1 && look.nodes < nodes; turns++) {
    for (const other of position.players) {
      if (other.team === playerAt(position, seat).team || !isWithinReach(position, seat, other, turns))
        continue;
      const reaching = (aim: Fight['aim']) =>
        kept.filter((order) => forces({ look, seat, enemy: other.seat, aim }, position, order, turns));
      const traps = reaching('trap');
      if (traps.length > 0) return traps;
      const safe = reaching('survive');
      if (safe.length === 0) return kept;
      kept = safe;
    }
  }
  return kept;
}
