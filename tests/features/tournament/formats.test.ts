import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { winnerOf } from '../../../src/features/tournament/rules/format.ts';
import { FORMATS, nextPairs } from '../../../src/features/tournament/rules/formats.ts';

const fieldOf = (size) => ({
  entrants: Array.from({ length: size }, (_, index) => ({ seed: index + 1, status: 'in' })),
  pairings: [],
});
const seedsOf = ({ first, second }) => (second === null ? [first] : [first, second]);
const higherSeed = ({ first, second }) => (first < second ? 'first' : 'second');

/** Plays a whole tournament. `resultOf` decides each pairing, and `between` may change who is in. */
function play(format, size, resultOf = higherSeed, between = (_field) => {}) {
  const field = fieldOf(size);
  for (let round = 1; ; round++) {
    const pairs = nextPairs(FORMATS[format], field);
    if (pairs.length === 0) return field;
    const seeds = pairs.flatMap(seedsOf);
    expect(new Set(seeds).size, 'nobody is paired twice in a round').toBe(seeds.length);
    if (format === 'swiss')
      expect(seeds.toSorted((a, b) => a - b)).toEqual(
        field.entrants.filter(({ status }) => status === 'in').map(({ seed }) => seed),
      );
    for (const pair of pairs) {
      const isBye = pair.second === null;
      field.pairings.push({
        ...pair,
        round,
        result: isBye ? 'first' : resultOf(pair),
        settledBy: isBye ? 'bye' : 'play',
      });
    }
    between(field);
  }
}

const matchesOf = ({ pairings }) => pairings.filter(({ second }) => second !== null);
const meetingsOf = (field) => matchesOf(field).map((pair) => String(seedsOf(pair).sort()));
const seatBalanceOf = (field, seed) =>
  matchesOf(field).reduce((sum, { first, second }) => sum + +(first === seed) - +(second === seed), 0);
const dice = fc.infiniteStream(fc.noBias(fc.nat(999)));
const pick = (rolls, options) => options[rolls.next().value % options.length];

describe.each(['knockout', 'swiss', 'league'])('%s', (format) => {
  const { eliminates, countRounds, mostEntrants, rank } = FORMATS[format];
  const sizes = fc.integer({ min: 2, max: Math.min(mostEntrants, 40) });

  test('ends with one champion and standings that add up, whoever wins, draws, stays away or leaves', () => {
    const results = ['first', 'second', 'first', 'second', 'neither', ...(eliminates ? [] : ['draw'])];
    const property = fc.property(sizes, dice, fc.nat(40), (size, rolls, churn) => {
      const field = play(
        format,
        size,
        () => pick(rolls, results),
        ({ entrants }) => {
          for (const entrant of entrants)
            if (entrant.status !== 'removed' && rolls.next().value % 100 < churn)
              entrant.status = pick(rolls, ['in', 'absent', 'withdrawn', 'removed']);
        },
      );
      const standings = rank(field);
      const total = (key) => standings.reduce((sum, standing) => sum + standing[key], 0);
      const count = (...wanted) => matchesOf(field).filter(({ result }) => wanted.includes(result)).length;

      expect(field.pairings.at(-1).round).toBeLessThanOrEqual(countRounds(size));
      expect(new Set(standings.map(({ seed }) => seed)).size).toBe(size);
      expect(standings.filter(({ rank }) => rank === 1)).toHaveLength(1);
      expect(new Set(meetingsOf(field)).size, 'no pair meets twice').toBe(matchesOf(field).length);
      expect(total('won')).toBe(count('first', 'second'));
      expect(total('drawn')).toBe(2 * count('draw'));
      expect(total('lost')).toBe(total('won') + 2 * count('neither'));
      expect(total('points')).toBe(
        2 * total('won') + total('drawn') + (format === 'swiss' ? 2 * total('byes') : 0),
      );
      const isRemoved = standings.map(({ seed }) => field.entrants[seed - 1].status === 'removed');
      expect(isRemoved).toEqual(isRemoved.toSorted());
      const points = standings.filter((_, index) => !isRemoved[index]).map(({ points }) => points);
      if (!eliminates) expect(points).toEqual(points.toSorted((a, b) => b - a));
    });
    fc.assert(property);
  });

  test('makes a champion of whoever wins every match', () => {
    const property = fc.property(sizes, fc.nat(), dice, (size, some, rolls) => {
      const best = (some % size) + 1;
      const field = play(format, size, ({ first, second }) =>
        first === best ? 'first' : second === best ? 'second' : pick(rolls, ['first', 'second']),
      );
      const [champion] = rank(field);
      // In a Swiss, a bye can leave a second entrant unbeaten.
      expect(format === 'swiss' ? champion.lost : champion.seed).toBe(format === 'swiss' ? 0 : best);
    });
    fc.assert(property, { numRuns: 20 });
  });
});

test('a knockout gives its byes to the top seeds, and keeps the top two apart until the final', () => {
  for (const size of [2, 3, 5, 7, 12, 64, 200]) {
    const { pairings } = play('knockout', size);
    const byes = pairings.filter(({ second }) => second === null).map(({ first }) => first);
    expect(byes.sort((a, b) => a - b)).toEqual(
      fieldOf(2 ** Math.ceil(Math.log2(size)) - size).entrants.map(({ seed }) => seed),
    );
    expect(seedsOf(pairings.at(-1))).toEqual([1, 2]);
    expect(winnerOf(pairings.at(-1))).toBe(1);
  }
  expect(FORMATS.knockout.rank(play('knockout', 7)).map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5, 5, 5]);
});

test('a Swiss plays every round, passes the bye round and balances the seats', () => {
  const check = (size, rolls) => {
    const field = play('swiss', size, () => pick(rolls, ['first', 'second', 'draw']));
    expect(field.pairings.at(-1).round).toBe(Math.ceil(Math.log2(size)));
    for (const { seed, byes } of FORMATS.swiss.rank(field)) {
      expect(byes).toBeLessThanOrEqual(size % 2);
      expect(Math.abs(seatBalanceOf(field, seed))).toBeLessThanOrEqual(2);
    }
  };
  fc.assert(fc.property(fc.integer({ min: 2, max: 40 }), dice, check));
  fc.assert(fc.property(fc.constant(255), dice, check), { numRuns: 1 });
});

test('a Swiss pairs the top half with the bottom half, and then equal scores who are owed different seats', () => {
  const field = play('swiss', 8);
  expect(meetingsOf(field).slice(0, 8)).toEqual(['1,5', '2,6', '3,7', '4,8', '1,4', '2,3', '5,8', '6,7']);
});

test('ties go by the stated tie-breaks', () => {
  const after = (format, size, wins) => {
    const pairings = wins.map(([first, second]) => ({ first, second, result: 'first' }));
    return FORMATS[format].rank({ ...fieldOf(size), pairings }).map(({ seed }) => seed);
  };
  // 2, 3 and 1 have a win each, over opponents who have 1, 1 and 0 wins; 3 also lost to 2.
  expect(
    after('swiss', 4, [
      [2, 3],
      [3, 1],
      [1, 4],
    ]),
  ).toEqual([3, 2, 1, 4]);
  // 4 and 3 have two wins each, and 2 and 1 have one. Each tie goes to whoever beat the other.
  expect(
    after('league', 4, [
      [4, 3],
      [4, 2],
      [1, 4],
      [3, 1],
      [3, 2],
      [2, 1],
    ]),
  ).toEqual([4, 3, 2, 1]);
});

test('in a league everyone meets everyone, from either seat equally often', () => {
  for (let size = 2; size <= FORMATS.league.mostEntrants; size++) {
    const field = play('league', size);
    expect(new Set(meetingsOf(field)).size).toBe((size * (size - 1)) / 2);
    for (const { seed } of field.entrants)
      expect(Math.abs(seatBalanceOf(field, seed))).toBeLessThanOrEqual(1);
  }
});
