import type { Entrant, Pairing, Tournament } from './tournament.ts';

export type Pair = Pick<Pairing, 'slot' | 'first' | 'second'>;

export type Encounter = Pair & Pick<Pairing, 'round' | 'result' | 'settledBy'>;

/** All that pairing and ranking may know of a tournament. Its entrants' seeds run from 1, in order. */
export interface Field
  extends Pick<Tournament, 'state' | 'hasStandIns'>,
    Partial<Pick<Tournament, 'rounds'>> {
  readonly entrants: readonly Pick<Entrant, 'seed' | 'status' | 'hasMoved'>[];
  readonly pairings: readonly Encounter[];
}

export interface Score {
  readonly seed: number;
  readonly points: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly byes: number;
}

export interface Standing extends Score {
  /** Exactly one entrant has rank 1. */
  readonly rank: number;
  /** What decides between equal points, in order. */
  readonly tieBreaks: readonly number[];
}

/** The rules of a kind of tournament. Everything here is pure. */
export interface Format {
  readonly mostEntrants: number;
  /** Whether whoever does not win is out, so that a draw settles nothing. */
  readonly eliminates: boolean;
  countRounds(entrants: number): number;
  /** Needs every earlier round settled. With no pairs, the tournament is over. */
  pair(field: Field, round: number): Pair[];
  /** Best first. */
  rank(field: Field): Standing[];
}

export function winnerOf({ result, first, second }: Encounter): number | null {
  if (result === 'first') return first;
  return result === 'second' ? second : null;
}

export function involves({ first, second }: Pair, seed: number): boolean {
  return first === seed || second === seed;
}
