import { beforeEach, expect, test } from 'vitest';
import { giveOrder } from '../../../../src/features/play/orders/give-order.ts';
import { recordOf } from '../../../../src/match/record.ts';
import { startInCorners } from '../../../corner-starts.ts';
import { ann, bob, cat, openClub, refusal } from '../../../match/support.ts';
import { setPosition } from '../support.ts';

beforeEach(startInCorners);

/** A duel on an open board, in which orders are given as people give them. */
function openDuel() {
  const { store, duel, match } = openClub();
  const id = duel();
  setPosition(store, id, 'bomber turn=1\nA . .\n. . .\n. . B');
  const order = (id, person, input = 'stay', rest = {}) =>
    giveOrder(store, {
      matchId: id,
      turn: match(id).turn,
      userId: person.id,
      input,
      confirmed: false,
      ...rest,
    });
  return { store, id, order, match };
}

test('an order may be changed until the last one is in', () => {
  const { store, id, order, match } = openDuel();
  expect(order(id, ann, 'down').verdict).toBe('saved');
  expect(order(id, ann, ' DOWN! ').verdict).toBe('repeated');
  order(id, ann, 'right');
  expect(match(id).turn).toBe(1);
  order(id, bob, 'up');
  expect(match(id).turn).toBe(2);
  expect(recordOf(store, match(id)).orders[0]).toEqual(['right', 'up']);
});

test('a refused order changes nothing', () => {
  const { store, id, order, match } = openDuel();
  order(id, ann, 'down');
  const state = () => [match(id), store.orders.since(id, 1), store.messages.of('match', id)];
  const before = state();
  expect(order(id, cat)).toEqual(refusal('notPlaying'));
  expect(order(id, ann, 'stay', { turn: 0 })).toEqual(refusal('oldTurn'));
  expect(order(id, ann, 'up')).toHaveProperty('refusal');
  expect(order(id, ann, 'fly')).toHaveProperty('refusal');
  expect(state()).toEqual(before);
});

test('a deadly order is held back until it is confirmed, unless every order is deadly', () => {
  const { store, id, order, match } = openDuel();
  const stayOn = (row, confirmed) => {
    setPosition(store, id, `bomber turn=1\n${row}\nA: hearts=1`);
    return order(id, ann, 'stay', { confirmed }).verdict;
  };
  expect(stayOn('b1 . A . . # B', false)).toBe('needsConfirming');
  expect(match(id).orders).toEqual([undefined, undefined]);
  expect(stayOn('b1 . A . . # B', true)).toBe('saved');
  store.orders.withdraw(id, { turn: 1, seat: 0 });
  expect(stayOn('b1 . A # B', false)).toBe('saved');
});
