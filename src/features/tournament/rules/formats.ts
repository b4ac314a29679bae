import type { Field, Format, Pair } from './format.ts';
import { knockout } from './knockout.ts';
import { league } from './league.ts';
import { swiss } from './swiss.ts';
import type { FormatId } from './tournament.ts';

export const FORMATS: Record<FormatId, Format> = { knockout, swiss, league };

/** The pairs of the round after the last one played; none, if the tournament is over. */
export function nextPairs(format: Format, field: Field): Pair[] {
  const round = (field.pairings.at(-1)?.round ?? 0) + 1;
  return round > format.countRounds(field.entrants.length) ? [] : format.pair(field, round);
}
