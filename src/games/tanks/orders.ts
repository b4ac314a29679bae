import { best } from '../kit/choose.ts';
import type { Order, PadKey, Seat } from '../kit/game.ts';
import { layOutPad } from '../kit/pad.ts';
import { ANTICLOCKWISE, CLOCKWISE, moveOrder, STAY } from './physics/drive.ts';
import type { Position } from './rules/position.ts';
import { drivesOf, isSureLoss, oddsOf, oddsOfOrder } from './rules/prospects.ts';

export function legalOrders(view: Position, seat: Seat): Order[] {
  return drivesOf(view, seat).map(({ order }) => order);
}

/** Sure to be hit, this turn or later, whatever the enemy orders and whatever the player does next. */
export function isDeadly(view: Position, seat: Seat, order: Order): boolean {
  return isSureLoss(oddsOfOrder(view, seat, order));
}

export function safeOrder(view: Position, seat: Seat): Order {
  return best(oddsOf(view, seat), ({ drive, risks }) => (drive.order === STAY ? 0.5 : 0) - risks).drive.order;
}

export function pad(view: Position, seat?: Seat): PadKey[][] {
  const odds = seat === undefined ? undefined : oddsOf(view, seat);
  function key(emoji: string, input: Order): PadKey {
    const own = odds?.find(({ drive }) => drive.order === input);
    if (odds && !own) return { kind: 'order', emoji, input, look: 'blocked' };
    return {
      kind: 'order',
      emoji,
      input,
      order: own?.drive.order,
      look: own && isSureLoss(own) ? 'deadly' : 'plain',
    };
  }
  return layOutPad(
    ({ emoji, steps }) => key(emoji, moveOrder(steps)),
    [key('↩️', CLOCKWISE), { kind: 'menu' }, key('↪️', ANTICLOCKWISE)],
  );
}
