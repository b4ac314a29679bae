import { at } from '../../../lib/at.ts';
import { DIRECTIONS, isDirection } from '../../kit/directions.ts';
import type { Order } from '../../kit/game.ts';
import type { Heading } from '../board/grid.ts';

/**
 * An order as the engine takes it: three bits of action, three for each of two steps, and three for each half
 * of a throw's aim. Only its words are ever stored.
 */
export type OrderCode = number;

export type Action = number;
export const NO_ACTION = 0;
export const DROP = 1;
export const NEEDLE = 2;
export const DETONATE = 3;
export const THROW = 4;
/** Each action's word in an order. */
export const ACTION_WORDS = ['', 'bomb', 'needle', 'detonate', 'throw'];

export const STAY: OrderCode = 0;
export const NO_STEP: Heading = -1;

export function orderCode(action: Action, first: Heading = NO_STEP, second: Heading = NO_STEP): OrderCode {
  return action | ((first + 1) << 3) | ((second + 1) << 6);
}

/** A throw to the tile that two steps would reach. A stick flies straight, so their order does not matter. */
export function throwCode(first: Heading, second: Heading): OrderCode {
  return THROW | (orderCode(NO_ACTION, Math.min(first, second), Math.max(first, second)) << 6);
}

export const actionOf = (code: OrderCode): Action => code & 7;

/** The same walk with another action. */
export const withAction = (code: OrderCode, action: Action): OrderCode => (code & 0o770) | action;

/** The heading of step 0 or 1, or `NO_STEP`. A thrower takes no steps. */
export const stepOf = (code: OrderCode, step: number): Heading => ((code >> (3 + 3 * step)) & 7) - 1;

export function stepsOf(code: OrderCode): Heading[] {
  return [stepOf(code, 0), stepOf(code, 1)].filter((heading) => heading !== NO_STEP);
}

/** The two headings of a throw, and none for any other order. */
export const aimOf = (code: OrderCode): Heading[] => stepsOf(code >> 6);

/** `stay`, `up left`, `bomb stay`, `bomb down`, `throw up up`. */
export function printOrder(code: OrderCode): Order {
  const directions = [...stepsOf(code), ...aimOf(code)].map((heading) => at(DIRECTIONS, heading));
  return `${at(ACTION_WORDS, actionOf(code))} ${directions.join(' ') || 'stay'}`.trim();
}

/** Reads what `printOrder` wrote. What people type goes through `readOrder`. */
export function parseOrder(order: Order): OrderCode {
  const words = order.split(' ');
  const action = Math.max(NO_ACTION, ACTION_WORDS.indexOf(at(words, 0)));
  const headings = words.filter(isDirection).map((word) => DIRECTIONS.indexOf(word));
  const code =
    action === THROW ? throwCode(at(headings, 0), at(headings, 1)) : orderCode(action, ...headings);
  if (printOrder(code) !== order) throw new Error(`Not an order: ${order}`);
  return code;
}
