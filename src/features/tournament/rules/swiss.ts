import { createRequire } from 'node:module';
import { at } from '../../../lib/at.ts';
import type { Field, Format, Pair } from './format.ts';
import { buchholz, headToHead, POINTS, rankByPoints, type Scorecard, scorecardsOf } from './scores.ts';

type Edge = [from: number, to: number, weight: number];

/** Gives each vertex's partner, or -1, in the heaviest of the largest matchings. The package has no types. */
const heaviestMatching: (edges: Edge[], isLargest: true) => number[] = createRequire(import.meta.url)(
  'edmonds-blossom-fixed',
);

/**
 * A large field is paired this many neighbours at a time, which keeps a round of 256 quick. It is enough: any 32 or
 * more people who have each met at most 15 of the others can all be paired among themselves (Dirac's theorem).
 */
const SECTION_SIZE = 32;
export const MOST_ROUNDS = 15;

/** Worst first. Each outweighs those below it. */
const COSTS = {
  repeatedBye: 1e10,
  thirdExtraSeat: 1e8,
  pointsApartSquared: 1e4,
  sameSeatOwed: 200,
  placesApart: 1,
};

interface Candidate extends Scorecard {
  /** First seats had, less second seats. */
  readonly balance: number;
  /** 1 for the first, -1 for the second. */
  readonly lastSeat: number;
}

/** Each round pairs those with equal points who have not met. A bye is worth a win. */
export const swiss: Format = {
  mostEntrants: 256,
  eliminates: false,
  countRounds: (entrants) => Math.ceil(Math.log2(entrants)),
  rank: (field) => rankByPoints(field, POINTS.won, [buchholz, headToHead]),

  pair(field) {
    const pairs = sectionsOf(inPairingOrder(candidatesOf(field))).flatMap(pairSection);
    return pairs.some(({ second }) => second !== null) ? pairs.map((pair, slot) => ({ ...pair, slot })) : [];
  },
};

/** The last takes those who are left over. */
function sectionsOf(candidates: readonly Candidate[]): Candidate[][] {
  const count = Math.max(1, Math.floor(candidates.length / SECTION_SIZE));
  return Array.from({ length: count }, (_, index) =>
    candidates.slice(index * SECTION_SIZE, index < count - 1 ? (index + 1) * SECTION_SIZE : undefined),
  );
}

function pairSection(candidates: readonly Candidate[]): Omit<Pair, 'slot'>[] {
  const partners = heaviestMatching([...pairEdges(candidates), ...byeEdges(candidates)], true);
  const partnerOf = (index: number) => candidates[partners[index] ?? -1];
  const pairs = candidates.flatMap((one, index) => {
    const other = partnerOf(index);
    return other && other.seed > one.seed ? [seat(one, other, index)] : [];
  });
  // After withdrawals, there can be more than one who has met everyone left.
  const byes = candidates.flatMap(({ seed }, index) =>
    partnerOf(index) ? [] : { first: seed, second: null },
  );
  return [...pairs, ...byes];
}

function candidatesOf(field: Field): Candidate[] {
  const seats = field.entrants.map((): number[] => []);
  for (const { first, second } of field.pairings) {
    if (second === null) continue;
    at(seats, first - 1).push(1);
    at(seats, second - 1).push(-1);
  }
  return scorecardsOf(field, POINTS.won)
    .filter(({ seed }) => at(field.entrants, seed - 1).status === 'in')
    .map((card) => {
      const had = at(seats, card.seed - 1);
      return { ...card, balance: had.reduce((sum, each) => sum + each, 0), lastSeat: had.at(-1) ?? 0 };
    });
}

/** Among equal points the top half meets the bottom half, so the two are dealt together like cards. */
function inPairingOrder(candidates: readonly Candidate[]): Candidate[] {
  const scores = [...new Set(candidates.map(({ points }) => points))].sort((a, b) => b - a);
  return scores.flatMap((score) => {
    const top = candidates.filter(({ points }) => points === score);
    const leftOver = top.splice(top.length - (top.length % 2));
    const bottom = top.splice(top.length / 2);
    return [...top.flatMap((one, index) => [one, at(bottom, index)]), ...leftOver];
  });
}

function pairEdges(candidates: readonly Candidate[]): Edge[] {
  return candidates.flatMap((one, index) =>
    candidates.slice(index + 1).flatMap((other, between): Edge[] => {
      if (one.against.some(({ seed }) => seed === other.seed)) return [];
      const owedAlike = one.balance * other.balance > 0 ? Math.min(one.balance ** 2, other.balance ** 2) : 0;
      const cost =
        COSTS.thirdExtraSeat * +(owedAlike > 1) +
        COSTS.pointsApartSquared * (one.points - other.points) ** 2 +
        COSTS.sameSeatOwed * +(owedAlike > 0) +
        COSTS.placesApart * between;
      return [[index, index + 1 + between, -cost]];
    }),
  );
}

/** In an odd field, the bye is one more opponent, who is below everyone. */
function byeEdges(candidates: readonly Candidate[]): Edge[] {
  const bye = candidates.length;
  if (bye % 2 === 0) return [];
  return candidates.map(({ byes, points }, index) => {
    const cost =
      COSTS.repeatedBye * byes + COSTS.pointsApartSquared * points ** 2 + COSTS.placesApart * (bye - index);
    return [index, bye, -cost];
  });
}

/** The first seat goes to whoever has had it less, or less lately. Otherwise it alternates down the list. */
function seat(one: Candidate, other: Candidate, index: number): Omit<Pair, 'slot'> {
  const isFirst =
    (other.balance - one.balance || other.lastSeat - one.lastSeat || (index % 4 < 2 ? 1 : -1)) > 0;
  return isFirst ? { first: one.seed, second: other.seed } : { first: other.seed, second: one.seed };
}
