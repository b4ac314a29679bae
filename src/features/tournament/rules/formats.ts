import type { Field, Format, Pair } from './format.ts';
import { knockout } from './knockout.ts';
import { league } from './league.ts';
import { swiss } from './swiss.ts';
import type { FormatId, Tournament } from './tournament.ts';

export const FORMATS: Record<FormatId, Format> = { knockout, swiss, league };

/** However many rounds were asked for, there are no more than it takes for everyone to meet. */
function countRounds(format: Format, entrants: number, wanted?: number | null): number {
  return wanted ? Math.min(wanted, league.countRounds(entrants)) : format.countRounds(entrants);
}

export function lastRoundOf({ format, entrants, rounds }: Tournament, entering = 0): number {
  return countRounds(FORMATS[format], entrants.length + entering, rounds);
}

/** The pairs of the round after the last one played; none, if the tournament is over. */
export function nextPairs(format: Format, field: Field): Pair[] {
  const round = (field.pairings.at(-1)?.round ?? 0) + 1;
  return round > countRounds(format, field.entrants.length, field.rounds) ? [] : format.pair(field, round);
}
