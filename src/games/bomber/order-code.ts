import { at } from '../../at.ts';
import type { Order } from '../game.ts';
import { DIRECTIONS, isDirection } from '../typing.ts';
import type { Heading } from './grid.ts';

/** An order as the engine takes it: two bits of action, then three for each step. Always under 256. */
export type OrderCode = number;

export type Action = number;
export const NO_ACTION = 0;
export const DROP = 1;
export const NEEDLE = 2;
export const DETONATE = 3;
/** Each action's word in an order. */
export const ACTION_WORDS = ['', 'bomb', 'needle', 'detonate'];

export const STAY: OrderCode = 0;
export const NO_STEP: Heading = -1;

export function orderCode(action: Action, first: Heading = NO_STEP, second: Heading = NO_STEP): OrderCode {
  return action | ((first + 1) << 2) | ((second + 1) << 5);
}

export const actionOf = (code: OrderCode): Action => code & 3;

/** The same walk with another action. */
export const withAction = (code: OrderCode, action: Action): OrderCode => (code & ~3) | action;

/** The heading of step 0 or 1, or `NO_STEP`. */
export const stepOf = (code: OrderCode, step: number): Heading => ((code >> (2 + 3 * step)) & 7) - 1;

export function stepsOf(code: OrderCode): Heading[] {
  return [stepOf(code, 0), stepOf(code, 1)].filter((heading) => heading !== NO_STEP);
}

/** `stay`, `up left`, `bomb stay`, `bomb down`. */
export function printOrder(code: OrderCode): Order {
  const walk = stepsOf(code).map((heading) => at(DIRECTIONS, heading));
  return `${at(ACTION_WORDS, actionOf(code))} ${walk.join(' ') || 'stay'}`.trim();
}

/** Reads what `printOrder` wrote. What people type goes through `readOrder`. */
export function parseOrder(order: Order): OrderCode {
  const words = order.split(' ');
  const action = Math.max(NO_ACTION, ACTION_WORDS.indexOf(at(words, 0)));
  const code = orderCode(action, ...words.filter(isDirection).map((word) => DIRECTIONS.indexOf(word)));
  if (printOrder(code) !== order) throw new Error(`Not an order: ${order}`);
  return code;
}
