import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairings } from '../../../src/features/queue/rules.ts';
import { SECOND } from '../../../src/lib/durations.ts';

/** People by their ratings, in the order in which they came, all at time 0. Gives the pairs by index. */
function pair(ratings, seconds, met = {}) {
  const candidates = ratings.map((rating, id) => ({ id, userId: String(id), rating, queuedAt: 0 }));
  const pairs = pairings(candidates, seconds * SECOND, (userId) => met[userId] ?? []);
  return [...pairs].map((people) => people.map(({ id }) => id).join(' '));
}

test('near ratings are paired at once, and far ones once they have waited', () => {
  expect(pair([1000, 1600, 1050, 1580], 0)).toEqual(['0 2', '1 3']);
  expect([0, 1, 2].map((seconds) => pair([1000, 1300], seconds))).toEqual([[], [], ['0 1']]);
  expect(pair([0, 5000], 3)).toEqual(['0 1']);
});

test('a host clock that is set back does not narrow the range again', () => {
  expect(pair([0, 5000], -120)).toEqual(['0 1']);
});

test('whoever came first chooses first, and among equals takes the next in the queue', () => {
  expect(pair([1000, 1500, 1510], 3)).toEqual(['0 1']);
  expect(pair([1000, 1000, 1000, 1000, 1000], 0)).toEqual(['0 1', '2 3']);
});

test('two who have just met get someone else, or each other if there is nobody else', () => {
  const met = { 0: ['1'], 1: ['0'] };
  expect(pair([1000, 1000, 1200], 3, met)).toEqual(['0 2']);
  expect([0, 3].map((seconds) => pair([1000, 1000], seconds, met))).toEqual([[], ['0 1']]);
});

test('nobody is in two pairs, and after three seconds at most one person is left', () => {
  const queues = fc.array(fc.integer({ min: 500, max: 2000 }), { maxLength: 60 });
  fc.assert(
    fc.property(queues, fc.nat(4), (ratings, seconds) => {
      const paired = pair(ratings, seconds).flatMap((people) => people.split(' '));
      expect(new Set(paired).size).toBe(paired.length);
      if (seconds >= 3) expect(ratings.length - paired.length).toBe(ratings.length % 2);
    }),
  );
});
