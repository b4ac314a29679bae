import type { Seat, Step } from '../../kit/game.ts';
import { advance } from '../rules/engine.ts';
import { legalCodes } from '../rules/legal.ts';
import type { Event } from '../state/events.ts';
import { type OrderCode, STAY } from '../state/order-code.ts';
import { enemiesOf, type Position } from '../state/position.ts';

/** The turn that an order makes with each of one enemy's, while anyone else stands still. */
export function repliesTo(view: Position, seat: Seat, code: OrderCode, enemy: Seat): Step<Position, Event>[] {
  const orders = view.players.map(() => STAY).with(seat, code);
  return legalCodes(view, enemy).map((reply) => {
    const events: Event[] = [];
    return { position: advance(view, orders.with(enemy, reply), undefined, events), events };
  });
}

/** The enemies who could get the seat hit or trapped this very turn: by a throw, on spikes, or by barring its way. */
export function strikersOf(view: Position, seat: Seat, code: OrderCode): { seat: Seat }[] {
  const isHit = ({ events }: Step<Position, Event>) =>
    events.some((event) => (event.kind === 'hit' || event.kind === 'trap') && event.seat === seat);
  return enemiesOf(view, seat).flatMap((enemy) =>
    repliesTo(view, seat, code, enemy.seat).some(isHit) ? { seat: enemy.seat } : [],
  );
}
