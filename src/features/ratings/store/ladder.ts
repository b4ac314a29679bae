import type { GameId } from '../../../games/game.ts';

/** Ratings are kept apart for each game, in each server and in the world. */
export interface Ladder {
  readonly ladderId: string;
  readonly game: GameId;
}

/** One person on one ladder. */
export interface Competitor extends Ladder {
  readonly userId: string;
}

/** From one time up to, but not including, another. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const AMONG_PEOPLE = ':people';

/** The ladder beside another, which counts only its matches between people. */
export function amongPeople<T extends Ladder>(ladder: T): T {
  return { ...ladder, ladderId: ladder.ladderId + AMONG_PEOPLE };
}

/** Starts what stands in for the id of someone who has been erased. */
export const ERASED = '~';

export function isErased(userId: string): boolean {
  return userId.startsWith(ERASED);
}

/** The server, or the world, of a row on either ladder. */
export const serverOf = (table: string) => `replace(${table}.ladderId, '${AMONG_PEOPLE}', '')`;

/** Whether a row of `standings` is of a season that meets a condition. */
export const isOfSeason = (condition: string) => `period IN (
  SELECT 'season ' || number FROM seasons WHERE seasons.ladderId = ${serverOf('standings')} AND ${condition})`;

// Conditions, whose parameters are the fields above.
export const OF_COMPETITOR = '(userId, ladderId, game) = (:userId, :ladderId, :game)';
export const IS_ERASED = `userId GLOB '${ERASED}*'`;
export const IS_OF_CLOSED_SEASON = isOfSeason('isClosed');
export const IN_SPAN = 'endedAt >= :from AND endedAt < :to';
export const ON_BOTH_LADDERS = `ladderId IN (:ladderId, :ladderId || '${AMONG_PEOPLE}')`;
