import type { Sql } from '../../db/sql.ts';
import type { GameId } from '../../games/kit/game.ts';
import { BEING_ERASED } from './jobs.ts';

// CROSS JOIN makes SQLite start from the person's few matches rather than the server's many.
const FINISHED = `players AS me CROSS JOIN matches ON id = me.matchId
  WHERE me.userId = :userId AND state = 'finished' AND NOT isPractice AND :userId NOT IN ${BEING_ERASED}`;

/** A slow match can end after many that began later, so the last to end are sought among this many more. */
const OVERTAKEN_BY = 200;

/** A profile looks no further back, or a ladder that someone seldom plays on would cost their whole history. */
const LATELY = `me.matchId > coalesce(
  (SELECT matchId FROM players WHERE userId = :userId ORDER BY matchId DESC LIMIT 1 OFFSET 300), 0)`;

const lastToEnd = (condition: string) => `
  SELECT id FROM (
    SELECT id, endedAt FROM ${FINISHED} AND ${condition} ORDER BY me.matchId DESC LIMIT :limit + ${OVERTAKEN_BY}
  ) ORDER BY endedAt DESC, id DESC LIMIT :limit`;

/** Questions about a person's past matches. */
export class History {
  constructor(private readonly sql: Sql) {}

  /** In any server, and in any game unless one is named. */
  hasPlayed(userId: string, game?: GameId): boolean {
    return !!this.sql.first(`SELECT 1 FROM ${FINISHED} AND game = coalesce(:game, game)`, {
      userId,
      game: game ?? null,
    });
  }

  /** Those played from a server or, with none, from anywhere. Newest first. */
  recentIds(serverId: string | null, userId: string, limit: number): number[] {
    return this.sql.column(lastToEnd('(:serverId IS NULL OR me.serverId = :serverId)'), {
      serverId,
      userId,
      limit,
    });
  }

  /** Those on one ladder, rated or not: played from a server or, with none, from anywhere. Newest first. */
  recentIdsOn(ladderId: string, serverId: string | null, userId: string, limit: number): number[] {
    const condition = `${LATELY} AND ladderId = :ladderId AND (:serverId IS NULL OR me.serverId = :serverId)`;
    return this.sql.column(lastToEnd(condition), { ladderId, serverId, userId, limit });
  }

  /** That of the last board that a person played from in a server, if it followed its players. */
  lastLanguageOf(serverId: string, userId: string): string | null | undefined {
    return this.sql.column<string | null>(
      `SELECT language FROM players CROSS JOIN liveMessages ON liveMessages.id = boardId
       WHERE players.userId = :userId AND players.serverId = :serverId ORDER BY matchId DESC LIMIT 1`,
      { serverId, userId },
    )[0];
  }

  /** The name that a person last played under in a server. */
  lastNameOf(serverId: string | null, userId: string): string | undefined {
    return this.sql.column<string>(
      `SELECT coalesce(homeName, name) FROM ${FINISHED} AND me.serverId IS :serverId
       ORDER BY me.matchId DESC LIMIT 1`,
      { serverId, userId },
    )[0];
  }
}
