import type { GameId } from '../../../games/kit/game.ts';
import type { Match } from '../../../match/rules/match.ts';
import { userIdsOf } from '../../../match/rules/players.ts';

/** Ratings are kept apart for each game, in each server and in the world. */
export interface Ladder {
  readonly ladderId: string;
  readonly game: GameId;
}

/** One person on one ladder. */
export interface Competitor extends Ladder {
  readonly userId: string;
}

export function competitorsIn({ ladderId, game, players }: Match): Competitor[] {
  return userIdsOf(players).map((userId) => ({ ladderId, game, userId }));
}

/** From one time up to, but not including, another. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const AMONG_PEOPLE = ':people';

/** The ladder beside another, which counts only its matches between people. */
export function amongPeople<T extends Ladder>(ladder: T): T {
  return { ...ladder, ladderId: ladder.ladderId + AMONG_PEOPLE };
}

/** Starts what stands in for the id of someone who has been erased. */
export const ERASED = '~';

export function isErased(userId: string): boolean {
  return userId.startsWith(ERASED);
}

/** Stands for everyone who was erased before their match ended. */
export const FORGOTTEN_RIVAL = '~';
