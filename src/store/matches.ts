import type { Match, Player } from './records.ts';
import { ON_SHARDS, type Row, type Shards, type Sql, shardValues } from './sql.ts';

type MatchRow = Row<Omit<Match, 'players'>>;

function toRow<T extends Omit<Match, 'id'>>(match: T) {
  return { ...match, teaches: +match.teaches, rated: +match.rated, awaitsBots: +match.awaitsBots };
}

/** Matches, each read and saved whole with its players. */
export class Matches {
  constructor(private readonly sql: Sql) {}

  add(match: Omit<Match, 'id'>): Match {
    const { lastInsertRowid } = this.sql.run(
      `INSERT INTO matches (serverId, channelId, game, rulesVersion, seed, level, pace, teaches, createdAt,
         state, turn, position, rated, awaitsBots)
       VALUES (:serverId, :channelId, :game, :rulesVersion, :seed, :level, :pace, :teaches, :createdAt,
         :state, :turn, :position, :rated, :awaitsBots)`,
      toRow(match),
    );
    const added = { ...match, id: Number(lastInsertRowid) };
    this.savePlayers(added);
    return added;
  }

  save(match: Match): void {
    this.sql.run(
      `UPDATE matches SET teaches = :teaches, state = :state, callOffReason = :callOffReason, turn = :turn,
         position = :position, previousPosition = :previousPosition, deadline = :deadline, rated = :rated,
         awaitsBots = :awaitsBots, rematchId = :rematchId
       WHERE id = :id`,
      toRow(match),
    );
    // Apart, so that an ordinary turn does not rewrite the large index that holds it.
    if (match.endedAt) this.sql.run('UPDATE matches SET endedAt = :endedAt WHERE id = :id', match);
    this.savePlayers(match);
  }

  private savePlayers({ id, players }: Match): void {
    for (const player of players) {
      this.sql.run(
        `INSERT INTO players
         VALUES (:id, :seat, :team, :kind, :userId, :name, :missedTurns, :resignedTurn, :verdict, :rank,
           :ratingBefore, :ratingAfter)
         ON CONFLICT DO UPDATE SET
           (kind, userId, name, missedTurns, resignedTurn, verdict, rank, ratingBefore, ratingAfter) =
           (:kind, :userId, :name, :missedTurns, :resignedTurn, :verdict, :rank, :ratingBefore, :ratingAfter)
         WHERE (kind, userId, name, missedTurns, resignedTurn, verdict) IS NOT
           (:kind, :userId, :name, :missedTurns, :resignedTurn, :verdict)`,
        { ...player, id },
      );
    }
  }

  find(id: number): Match | undefined {
    const row = this.sql.first<MatchRow>('SELECT * FROM matches WHERE id = :id', { id });
    if (!row) return undefined;
    const players = this.sql.all<Player>('SELECT * FROM players WHERE matchId = :id ORDER BY seat', { id });
    return { ...row, teaches: !!row.teaches, rated: !!row.rated, awaitsBots: !!row.awaitsBots, players };
  }

  /** A match that is known to exist. */
  get(id: number): Match {
    const match = this.find(id);
    if (!match) throw new Error(`No match ${id}`);
    return match;
  }

  /** The matches, in any server, that a person is in or invited to and that have not ended. Newest first. */
  openFor(userId: string): Match[] {
    return this.sql
      .column<number>(
        `SELECT matchId FROM players INDEXED BY playersInOpenMatches
         WHERE userId = :userId AND verdict IS NULL ORDER BY matchId DESC`,
        { userId },
      )
      .map((id) => this.get(id));
  }

  /** Oldest first. */
  openIdsIn(serverId: string): number[] {
    return this.sql.column(
      'SELECT id FROM matches WHERE serverId = :serverId AND endedAt IS NULL ORDER BY id',
      {
        serverId,
      },
    );
  }

  dueIds(shards: Shards, now: number): number[] {
    return this.sql.column(
      `SELECT id FROM matches WHERE deadline <= :now AND ${ON_SHARDS} ORDER BY deadline`,
      {
        ...shardValues(shards),
        now,
      },
    );
  }

  idsAwaitingBots(shards: Shards): number[] {
    return this.sql.column(`SELECT id FROM matches WHERE awaitsBots AND ${ON_SHARDS}`, shardValues(shards));
  }

  setDeadline(id: number, deadline: number | null): void {
    this.sql.run('UPDATE matches SET deadline = :deadline WHERE id = :id', { id, deadline });
  }

  /** Deletes the matches that are nobody else's. In the others the seat stays, so that they still replay. */
  forget(userId: string): void {
    this.sql.run(
      `DELETE FROM matches WHERE id IN (SELECT matchId FROM players WHERE userId = :userId)
         AND NOT EXISTS (SELECT 1 FROM players WHERE matchId = id AND userId <> :userId)`,
      { userId },
    );
    this.sql.run(
      `UPDATE players SET kind = iif(kind = 'invited', 'empty', 'forgotten'), userId = NULL, name = NULL,
         ratingBefore = NULL, ratingAfter = NULL
       WHERE userId = :userId`,
      { userId },
    );
  }
}
