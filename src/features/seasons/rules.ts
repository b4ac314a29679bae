import type { Level } from '../../games/kit/game.ts';
import { LEVELS } from '../../games/kit/game.ts';
import { LONGEST_QUARTER } from '../ratings/index.ts';

export const SEASON_LENGTHS = ['week', 'month', 'quarter'] as const;
export type SeasonLength = (typeof SEASON_LENGTHS)[number];

/** One season of a ladder, in all its games. */
export interface Season {
  readonly id: number;
  readonly ladderId: string;
  /** From 1, on each ladder. */
  readonly number: number;
  /** Picks the shard that closes it. */
  readonly shardKey: number;
  readonly startsAt: number;
  readonly endsAt: number;
  /** From then on its places never change. */
  readonly isClosed: 0 | 1;
}

export const MATCHES_TO_PLACE = 3;

/** What being one win ahead of an opponent is worth. Each further win adds half as much as the one before. */
const WORTH_OF_A_PERSON = 20;
const WORTH_OF_A_BOT: Record<Level, number> = { easy: 4, normal: 8, hard: 14, expert: 20 };

/**
 * A season's points, from wins less losses against each opponent. They take no account of ratings, so a newcomer
 * starts level. What one person gains from another, the other loses; being behind a bot costs nothing.
 */
export function seasonPoints(
  leads: ReadonlyMap<string, number>,
  { countsBots }: { countsBots: boolean },
): number {
  let points = 0;
  for (const [rivalId, lead] of leads) {
    const level = LEVELS.find((each) => each === rivalId);
    if (level && (!countsBots || lead < 0)) continue;
    const worth = level ? WORTH_OF_A_BOT[level] : WORTH_OF_A_PERSON;
    points += Math.sign(lead) * Math.round(2 * worth * (1 - 0.5 ** Math.abs(lead)));
  }
  return points;
}

export function seasonKey({ number }: Pick<Season, 'number'>): string {
  return `season ${number}`;
}

/** However long a season and the next are made, its table stays while it is one of the last two. */
export function keptUntil({ startsAt }: Season): number {
  return startsAt + 2 * LONGEST_QUARTER;
}
