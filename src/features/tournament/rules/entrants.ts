import { involves, winnerOf } from './format.ts';
import { FORMATS } from './formats.ts';
import type { Entrant, Pairing, Tournament } from './tournament.ts';

/** Many can share third place in a knockout that most did not come to. */
const MOST_ON_PODIUM = 4;

export function entrantOf({ entrants }: Tournament, userId: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.userId === userId);
}

/** The people who would play if it started now. */
export function enteredIn({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ status }) => status === 'in');
}

/** It takes one person, and one more or a bot. */
export function canStart(tournament: Tournament): boolean {
  return enteredIn(tournament).length >= (tournament.fillTo > 1 ? 1 : 2);
}

export function isKnockedOut({ format, pairings }: Tournament, { seed }: Entrant): boolean {
  const isLoss = (pairing: Pairing) =>
    involves(pairing, seed) && pairing.result && winnerOf(pairing) !== seed;
  return FORMATS[format].eliminates && pairings.some(isLoss);
}

export function canComeBack(tournament: Tournament, entrant: Entrant): boolean {
  const isAway = entrant.status === 'absent' || entrant.status === 'withdrawn';
  return isAway && entrant.kind === 'person' && !isKnockedOut(tournament, entrant);
}

export function podiumOf({ entrants }: Tournament): Entrant[] {
  return entrants
    .filter(({ rank, hasMoved }) => hasMoved && rank !== null && rank <= 3)
    .filter(({ rank, status }) => status !== 'removed' || rank === 1)
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .slice(0, MOST_ON_PODIUM);
}
