import type { Sql } from '../../db/sql.ts';
import type { Seat } from '../../games/game.ts';

/** All that strangers can say to each other. */
export const REACTIONS = ['goodLuck', 'haveFun', 'goodGame', 'wellPlayed', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface ShownReaction {
  readonly seat: Seat;
  /** The stage of the match at which it was made. */
  readonly stage: number;
  readonly reaction: Reaction;
}

/** Each seat's last reaction. */
export class Reactions {
  constructor(private readonly sql: Sql) {}

  put(matchId: number, reaction: ShownReaction): void {
    this.sql.run('INSERT OR REPLACE INTO reactions VALUES (:matchId, :seat, :stage, :reaction)', {
      ...reaction,
      matchId,
    });
  }

  of(matchId: number): ShownReaction[] {
    return this.sql.all('SELECT seat, stage, reaction FROM reactions WHERE matchId = :matchId', { matchId });
  }
}
