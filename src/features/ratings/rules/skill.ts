import { createRequire } from 'node:module';

/** Its CommonJS build loads in half the time. */
export const openskill: typeof import('openskill') = createRequire(import.meta.url)('openskill');

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** Less doubt than openskill's own, with which one first match would swing a rating by 150. */
export const FIRST_SKILL: Skill = openskill.rating({ sigma: 5 });
export const FIRST_RATING = 1000;
export const POINTS_PER_MU = 30;

/** A rating is provisional until this many matches have been played. */
export const MATCHES_TO_SETTLE = 10;

/** The estimate itself, with no discount for doubt, so that a win never lowers it and a loss never raises it. */
export function ratingOf({ mu }: Pick<Skill, 'mu'>): number {
  return Math.round(FIRST_RATING + (mu - FIRST_SKILL.mu) * POINTS_PER_MU);
}

export function muOf(rating: number): number {
  return FIRST_SKILL.mu + (rating - FIRST_RATING) / POINTS_PER_MU;
}
