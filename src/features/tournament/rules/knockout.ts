import { at } from '../../../lib/at.ts';
import { type Encounter, type Field, type Format, involves, winnerOf } from './format.ts';
import { scorecardsOf } from './scores.ts';

const countRounds = (entrants: number) => Math.ceil(Math.log2(entrants));

/** The seeds down the first round's side of the bracket, such that 1 and 2 can meet only in the final. */
function bracketOrder(rounds: number): number[] {
  return rounds === 0 ? [1] : bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

/**
 * Who stands on each line of the bracket at the start of a round, two lines to a slot. A line is empty while it
 * is undecided, or if nobody came through. After the last round, the one line left is the winner's.
 */
export function linesOf({ entrants, pairings }: Field, round: number): (number | null)[] {
  const rounds = countRounds(entrants.length);
  if (round === 1) return bracketOrder(rounds).map((seed) => (seed <= entrants.length ? seed : null));
  const lines = Array<number | null>(2 ** (rounds - round + 1)).fill(null);
  for (const pairing of pairings) if (pairing.round === round - 1) lines[pairing.slot] = winnerOf(pairing);
  return lines;
}

/** Reaching a round is worth more than any earlier one, playing in it more than that, and winning it most. */
function depthOf(seed: number, last: Encounter | undefined): number {
  if (!last) return 0;
  if (winnerOf(last) === seed) return 3 * last.round + 3;
  if (!last.result) return 3 * last.round + 2;
  return 3 * last.round + (last.settledBy === 'walkover' ? 0 : 1);
}

/** One loss and you are out. The byes that fill the bracket go to the top seeds. */
export const knockout: Format = {
  mostEntrants: 256,
  eliminates: true,
  countRounds,

  pair(field, round) {
    const lines = linesOf(field, round);
    return Array.from({ length: lines.length / 2 }, (_, slot) => {
      const [first, second = null] = lines.slice(2 * slot, 2 * slot + 2).filter((seed) => seed !== null);
      return first ? [{ slot, first, second }] : [];
    }).flat();
  },

  /** Those who got equally far share a rank, except the first, which goes to the higher seed. */
  rank(field) {
    const ranked = scorecardsOf(field, 0)
      .map((card) => {
        const last = field.pairings.findLast((pairing) => involves(pairing, card.seed));
        const isRemoved = at(field.entrants, card.seed - 1).status === 'removed';
        return { card, depth: isRemoved ? -1 : depthOf(card.seed, last) };
      })
      .sort((a, b) => b.depth - a.depth);
    return ranked.map(({ card, depth }, index) => ({
      ...card,
      rank: index === 0 ? 1 : Math.max(2, ranked.findIndex((other) => other.depth === depth) + 1),
      tieBreaks: [],
    }));
  },
};
