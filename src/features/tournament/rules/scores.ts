import { at } from '../../../lib/at.ts';
import { type Field, type Score, type Standing, winnerOf } from './format.ts';

/** Whole numbers, so that no table needs a half. */
export const POINTS = { won: 2, drawn: 1, lost: 0 };

/** A score, with the points taken from each opponent so far. */
export interface Scorecard extends Score {
  readonly against: readonly {
    readonly seed: number;
    readonly points: number;
    readonly isWalkover: boolean;
  }[];
}

/** By seed. A walkover counts like any other win. */
export function scorecardsOf({ entrants, pairings }: Field, byePoints: number): Scorecard[] {
  const cards = entrants.map(({ seed }) => {
    const against: Scorecard['against'][number][] = [];
    return { seed, points: 0, won: 0, drawn: 0, lost: 0, byes: 0, against };
  });
  for (const pairing of pairings) {
    const { first, second, result } = pairing;
    if (!result) continue;
    if (second === null) {
      at(cards, first - 1).byes++;
      at(cards, first - 1).points += byePoints;
      continue;
    }
    for (const seed of [first, second]) {
      const card = at(cards, seed - 1);
      const verdict = result === 'draw' ? 'drawn' : winnerOf(pairing) === seed ? 'won' : 'lost';
      card[verdict]++;
      card.points += POINTS[verdict];
      const isWalkover = verdict === 'won' && pairing.settledBy === 'walkover';
      card.against.push({ seed: seed === first ? second : first, points: POINTS[verdict], isWalkover });
    }
  }
  return cards;
}

/** `pointsOf` gives any entrant's points. More is better. */
export type TieBreak = (card: Scorecard, pointsOf: (seed: number) => number, field: Field) => number;

/**
 * The opponents' points. Nobody chooses a bye or an absent opponent, so each counts as a stand-in who has drawn every
 * round, or who has the entrant's own points if those are fewer.
 */
export const buchholz: TieBreak = ({ against, byes, points }, pointsOf, { pairings, hasStandIns }) => {
  if (!hasStandIns) return against.reduce((sum, { seed }) => sum + pointsOf(seed), 0);
  const standIn = Math.min(points, POINTS.drawn * (pairings.at(-1)?.round ?? 0));
  return against.reduce(
    (sum, { seed, isWalkover }) => sum + (isWalkover ? standIn : pointsOf(seed)),
    byes * standIn,
  );
};

/** The points taken from those who have the same score. */
export const headToHead: TieBreak = ({ against, points: own }, pointsOf) =>
  against.reduce((sum, { seed, points }) => sum + (pointsOf(seed) === own ? points : 0), 0);

/** The points of each opponent who was beaten, and half of those of each who was held to a draw. */
export const sonnebornBerger: TieBreak = ({ against }, pointsOf) =>
  against.reduce((sum, { seed, points }) => sum + (pointsOf(seed) * points) / POINTS.won, 0);

/**
 * Orders by points, then by each tie-break, then by seed. Whoever has been removed comes last, and in the final table
 * whoever never moved comes just before them.
 */
export function rankByPoints(field: Field, byePoints: number, tieBreaks: readonly TieBreak[]): Standing[] {
  const cards = scorecardsOf(field, byePoints);
  const pointsOf = (seed: number) => at(cards, seed - 1).points;
  return cards
    .map((card) => {
      const values = tieBreaks.map((tieBreak) => tieBreak(card, pointsOf, field));
      const { status, hasMoved } = at(field.entrants, card.seed - 1);
      const hasTakenPart = hasMoved || field.state !== 'finished';
      return { card, values, keys: [+(status !== 'removed'), +hasTakenPart, card.points, ...values] };
    })
    .sort((a, b) => a.keys.map((key, index) => at(b.keys, index) - key).find(Boolean) ?? 0)
    .map(({ card, values }, index) => ({ ...card, rank: index + 1, tieBreaks: values }));
}
