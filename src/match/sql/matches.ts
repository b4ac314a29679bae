import type { EventEmitter } from 'node:events';
import type { Aliases } from './aliases.ts';
import type { Changes } from '../changes.ts';
import { Orders } from './orders.ts';
import type { Match, MatchClock, Player } from '../rules/match.ts';
import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Row, Sql } from '../../db/sql.ts';
import { isSetAside, MatchChecker } from '../../store/unreadable.ts';

type MatchRow = Row<Omit<Match, 'players'>>;

function toRow<T extends Omit<Match, 'id' | 'players'>>(match: T) {
  return {
    ...match,
    teaches: +match.teaches,
    rated: +match.rated,
    hadStandIn: +match.hadStandIn,
    hinted: +match.hinted,
    awaitsBots: +match.awaitsBots,
  };
}

const ERASED_SEAT = `kind = iif(kind IN ('invited', 'empty'), 'empty', 'forgotten'), userId = NULL, name = NULL,
  homeName = NULL, ratingBefore = NULL, ratingAfter = NULL`;

/** Matches, each read and saved whole with its players. */
export class Matches {
  readonly checker: MatchChecker;

  constructor(
    private readonly sql: Sql,
    private readonly aliases: Aliases,
    private readonly changes: EventEmitter<Changes>,
  ) {
    this.checker = new MatchChecker(new Orders(sql), (id, cause) =>
      changes.emit('rowUnreadable', 'match', id, cause),
    );
  }

  /** Gives the match its id. Its players, whose boards need that id, come with the first `save`. */
  add(match: Omit<Match, 'id' | 'players'>): number {
    const { lastInsertRowid } = this.sql.run(
      `INSERT INTO matches (shardKey, ladderId, origin, noShow, game, rulesVersion, seed, level, pace, teaches,
         createdAt, state, turn, startPosition, position, rated, awaitsBots)
       VALUES (:shardKey, :ladderId, :origin, :noShow, :game, :rulesVersion, :seed, :level, :pace, :teaches,
         :createdAt, :state, :turn, :startPosition, :position, :rated, :awaitsBots)`,
      toRow(match),
    );
    return Number(lastInsertRowid);
  }

  save(match: Match): void {
    if (isSetAside(match)) return;
    this.checker.trust(match);
    this.sql.run(
      `UPDATE matches SET hostSeat = :hostSeat, teaches = :teaches, state = :state, callOffReason = :callOffReason, turn = :turn,
         position = :position, previousPosition = :previousPosition, deadline = :deadline,
         deadlineKind = :deadlineKind, timeLeft = :timeLeft, rated = :rated, awaitsBots = :awaitsBots,
         hadStandIn = :hadStandIn, hinted = :hinted, rematchId = :rematchId, endedAt = :endedAt
       WHERE id = :id`,
      toRow(match),
    );
    for (const player of match.players) this.savePlayer(match.id, player);
    if (match.awaitsBots) this.changes.emit('botsDue', match);
  }

  savePlayer(id: number, player: Player): void {
    this.sql.run(
      `INSERT INTO players (matchId, seat, team, kind, userId, name, homeName, serverId, boardId, missedTurns)
       VALUES (:id, :seat, :team, :kind, :userId, :name, :homeName, :serverId, :boardId, :missedTurns)
       ON CONFLICT DO UPDATE SET
         (kind, userId, name, armed, missedTurns, resignedTurn, verdict, rank, ratingBefore, ratingAfter) =
         (:kind, :userId, :name, :armed, :missedTurns, :resignedTurn, :verdict, :rank, :ratingBefore, :ratingAfter)
       WHERE (kind, userId, name, armed, missedTurns, resignedTurn, verdict, ratingAfter) IS NOT
         (:kind, :userId, :name, :armed, :missedTurns, :resignedTurn, :verdict, :ratingAfter)`,
      { ...player, id },
    );
  }

  /** One that cannot be read comes back as called off. */
  find(id: number): Match | undefined {
    const row = this.sql.first<MatchRow>('SELECT * FROM matches WHERE id = :id', { id });
    if (!row) return undefined;
    const players = this.sql
      .all<Omit<Player, 'alias'>>('SELECT * FROM players WHERE matchId = :id ORDER BY seat', { id })
      .map((player) => ({ ...player, alias: this.aliases.ofSeat(player) }));
    return this.checker.readable({
      ...row,
      teaches: !!row.teaches,
      rated: !!row.rated,
      hadStandIn: !!row.hadStandIn,
      hinted: !!row.hinted,
      awaitsBots: !!row.awaitsBots,
      players,
    });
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
      .map((id) => this.get(id))
      .filter((match) => !isSetAside(match));
  }

  /** The open matches with a seat in a server, oldest first. */
  openIdsIn(serverId: string): number[] {
    return this.sql.column(
      'SELECT DISTINCT matchId FROM players WHERE serverId = :serverId AND verdict IS NULL ORDER BY matchId',
      { serverId },
    );
  }

  /** Those of them that have an empty seat. */
  lobbyIdsIn(serverId: string): number[] {
    return this.sql.column(
      `SELECT DISTINCT matchId FROM players WHERE serverId = :serverId AND verdict IS NULL AND kind = 'empty'
       ORDER BY matchId`,
      { serverId },
    );
  }

  due(shards: Shards, now: number): { id: number; deadline: number }[] {
    return this.sql.all(
      `SELECT id, deadline FROM matches WHERE deadline <= :now AND retryAt <= :now AND ${ON_SHARDS}
       ORDER BY deadline`,
      { ...shardValues(shards), now },
    );
  }

  /** Has the clock pass over a match that it has failed on, until a time. */
  retryClockAt(id: number, retryAt: number): void {
    this.sql.run('UPDATE matches SET retryAt = :retryAt WHERE id = :id', { id, retryAt });
  }

  idsAwaitingBots(shards: Shards): number[] {
    return this.sql.column(`SELECT id FROM matches WHERE awaitsBots AND ${ON_SHARDS}`, shardValues(shards));
  }

  setClock(id: number, clock: MatchClock): void {
    this.sql.run(
      'UPDATE matches SET deadline = :deadline, deadlineKind = :deadlineKind, timeLeft = :timeLeft WHERE id = :id',
      { ...clock, id },
    );
  }

  /** Moves a deadline, whatever its kind. */
  setDeadline(id: number, deadline: number): void {
    this.sql.run('UPDATE matches SET deadline = :deadline WHERE id = :id', { id, deadline });
  }

  /** Closes a match that is open and cannot be read. Its positions stay as they are, for whoever looks into it. */
  setAside(id: number): void {
    this.sql.run(
      `UPDATE matches SET state = 'calledOff', callOffReason = 'unreadable', endedAt = :now, rated = 0,
         awaitsBots = 0, deadline = NULL, deadlineKind = NULL, timeLeft = NULL
       WHERE id = :id AND endedAt IS NULL`,
      { id, now: Date.now() },
    );
    this.sql.run(`UPDATE players SET verdict = 'void' WHERE matchId = :id AND verdict IS NULL`, { id });
  }

  /** Deletes the matches that are nobody else's. In the others the seat stays, so that they still replay. */
  forget(userId: string): void {
    this.sql.run(
      `DELETE FROM matches WHERE id IN (SELECT matchId FROM players WHERE userId = :userId)
         AND NOT EXISTS (SELECT 1 FROM players WHERE matchId = id AND userId <> :userId)`,
      { userId },
    );
    this.sql.run(`UPDATE players SET ${ERASED_SEAT} WHERE userId = :userId`, { userId });
    this.aliases.forget(userId);
  }

  /** Erases a server's seats in a match, and the match itself unless someone played it from elsewhere. */
  forgetServer(id: number, serverId: string): void {
    this.sql.run(
      `UPDATE players SET ${ERASED_SEAT}, serverId = NULL, boardId = NULL
       WHERE matchId = :id AND serverId = :serverId AND kind <> 'bot'`,
      { id, serverId },
    );
    this.sql.run(
      `DELETE FROM matches WHERE id = :id
         AND NOT EXISTS (SELECT 1 FROM players WHERE matchId = id AND userId IS NOT NULL)`,
      { id },
    );
  }
}
