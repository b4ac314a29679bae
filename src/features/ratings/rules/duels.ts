import { at } from '../../../lib/at.ts';
import type { Match, Player } from '../../../match/rules/match.ts';
import { teamsOf } from '../../../match/rules/players.ts';
import { FORGOTTEN_RIVAL } from './ladder.ts';

/** A finished match counts, for each person, as a duel with each rival team. */
export interface Duel {
  readonly rivals: readonly Player[];
  /** Those of the rivals who are not bots. */
  readonly people: readonly { readonly seat: number; readonly rivalId: string }[];
  /** 1, 0 or -1. */
  readonly outcome: number;
}

export function duelsOf(match: Match, { team, rank }: Player): Duel[] {
  return teamsOf(match)
    .filter((rivals) => at(rivals, 0).team !== team)
    .map((rivals) => ({
      rivals,
      people: rivals
        .filter(({ kind }) => kind !== 'bot')
        .map(({ seat, userId }) => ({ seat, rivalId: userId ?? FORGOTTEN_RIVAL })),
      outcome: Math.sign(Math.min(...rivals.map((rival) => rival.rank ?? 1)) - (rank ?? 1)),
    }));
}

export function isAgainstPeople({ people }: Duel): boolean {
  return people.length > 0;
}
