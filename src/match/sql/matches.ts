import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { faultOf } from '../../db/faults.ts';
import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Sql } from '../../db/sql.ts';
import { botsToAsk } from '../rules/bots.ts';
import {
  ERASED_CONTROLLER,
  type FeatureController,
  type Match,
  type Player,
  type Rules,
} from '../rules/match.ts';
import type { Aliases } from './aliases.ts';
import { BEING_ERASED, FORGET } from './jobs.ts';
import { changedColumns, fromRows, type MatchRow, PLAYER_COLUMNS } from './match-rows.ts';
import type { Orders } from './orders.ts';

/** Not a counter, since a write that was rolled back must not share one with the write that followed it. */
const newVersion = () => randomInt(2 ** 47);

const awaitsBots = (match: Match) => +(botsToAsk(match).length > 0);

const ERASED_SEAT = `kind = iif(kind IN ('invited', 'empty'), 'empty', iif(kind = 'bot', kind, 'forgotten')),
  userId = NULL, name = NULL, homeName = NULL, ratingBefore = NULL, ratingAfter = NULL`;

/** The same, for a seat that its person's erasure has yet to reach. */
function asErased<Seat extends Pick<Player, 'kind'>>(seat: Seat): Seat {
  const kind = seat.kind === 'invited' ? 'empty' : 'forgotten';
  return { ...seat, kind, userId: null, name: null, homeName: null, ratingBefore: null, ratingAfter: null };
}

/** Such a seat changes how its match reads, in every process, before the match is written. */
const VERSION = `version + iif(endedAt, (SELECT total(id) FROM jobs WHERE name = '${FORGET}'), 0)`;

export interface MatchReading {
  rulesOf(row: MatchRow): Rules;
  onUnreadable(id: number, cause: unknown): void;
}

/** Matches, each with its players. Every write gives a match a new `version`, and it is loaded once for each. */
export class Matches {
  private readonly loaded = new LRUCache<number, { version: number; match?: Match }>({ max: 1500 });

  constructor(
    private readonly sql: Sql,
    private readonly orders: Orders,
    private readonly aliases: Aliases,
    private readonly reading: MatchReading,
  ) {}

  /** Nothing, if there is no such match or it cannot be read. */
  find(id: number): Match | undefined {
    const [version] = this.sql.column<number>(`SELECT ${VERSION} FROM matches WHERE id = :id`, { id });
    if (version === undefined) return undefined;
    const known = this.loaded.get(id);
    if (known?.version === version) return known.match;
    const match = this.sql.snapshot(() => this.load(id));
    this.loaded.set(id, { version, match });
    return match;
  }

  /** A match that is known to exist. */
  get(id: number): Match {
    const match = this.find(id);
    if (!match) throw new Error(`No match ${id}`);
    return match;
  }

  findAll(ids: readonly number[]): Match[] {
    return ids.flatMap((id) => this.find(id) ?? []);
  }

  private load(id: number): Match | undefined {
    const row = this.sql.first<MatchRow>('SELECT * FROM matches WHERE id = :id', { id });
    if (!row || row.callOffReason === 'unreadable') return undefined;
    const hidden = row.endedAt ? this.sql.column<string | null>(`SELECT * FROM ${BEING_ERASED}`, {}) : [];
    const players = this.sql
      .all<Omit<Player, 'alias'>>('SELECT * FROM players WHERE matchId = :id ORDER BY seat', { id })
      .map((player) => (hidden.includes(player.userId) ? asErased(player) : player))
      .map((player) => ({ ...player, alias: this.aliases.ofSeat(player) }));
    try {
      return fromRows(row, this.reading.rulesOf(row), players, this.orders.since(id, row.turn - 1));
    } catch (error) {
      if (faultOf(error)) throw error;
      this.reading.onUnreadable(id, error);
      return undefined;
    }
  }

  /** The id for a match that this transaction will add. */
  nextId(): number {
    return this.sql.number(`SELECT total(seq) + 1 FROM sqlite_sequence WHERE name = 'matches'`, {});
  }

  add(match: Match): void {
    const { id, key, shardKey, game, variant, level, pace, turns, ladderId, noShow, origin, seed } = match;
    const changing = changedColumns(match);
    const version = newVersion();
    this.sql.insert('matches', {
      ...{ id, key, shardKey, game, variant, level, pace, turns, ladderId, noShow, origin, seed, version },
      ...changing,
      awaitsBots: awaitsBots(match),
      openSeats: match.openSeats,
      isPractice: +match.isPractice,
      rulesVersion: match.rules.rulesVersion,
      createdAt: match.createdAt,
      startPosition: changing.position,
    });
    this.addPlayers(id, match.players);
    this.loaded.set(id, { version, match });
  }

  private addPlayers(matchId: number, players: readonly Player[]): void {
    for (const { alias: _, ...player } of players) this.sql.insert('players', { ...player, matchId });
  }

  /** Writes what differs. `before` must have been read in this transaction. */
  save(before: Match, match: Match): void {
    const { id } = match;
    this.addPlayers(id, match.players.slice(before.players.length));
    const players = match.players.filter((player) =>
      PLAYER_COLUMNS.some((column) => player[column] !== before.players[player.seat]?.[column]),
    );
    for (const player of players) {
      const values = Object.fromEntries(PLAYER_COLUMNS.map((column) => [column, player[column]]));
      this.sql.update('players', values, { matchId: id, seat: player.seat });
    }
    const columns = changedColumns(match, before);
    const hasNewOrders = match.orders.some((order, seat) => order !== before.orders[seat]);
    if (players.length === 0 && Object.keys(columns).length === 0 && !hasNewOrders) return;
    const version = newVersion();
    this.sql.update('matches', { ...columns, awaitsBots: awaitsBots(match), version }, { id });
    this.loaded.set(id, { version, match });
  }

  /** To name a match that cannot be read by. Nothing, if there is no such match. */
  storedGameOf(id: number): string | undefined {
    return this.sql.column<string>('SELECT game FROM matches WHERE id = :id', { id })[0];
  }

  /** Unset in matches from before it was stored, whose set-up follows from the seed. */
  startPositionOf(id: number): string | undefined {
    return (
      this.sql.column<string | null>('SELECT startPosition FROM matches WHERE id = :id', { id })[0] ??
      undefined
    );
  }

  /** The matches, in any server, that a person is in or invited to and that have not ended. Newest first. */
  openFor(userId: string, { withPractice = false } = {}): Match[] {
    const ids = this.sql.column<number>(
      `SELECT matchId FROM players INDEXED BY playersInOpenMatches
       WHERE userId = :userId AND verdict IS NULL ORDER BY matchId DESC`,
      { userId },
    );
    return this.findAll(ids).filter(({ isPractice }) => withPractice || !isPractice);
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

  /** The boards that they are played from, oldest first. */
  openBoardIdsIn(serverId: string): number[] {
    return this.sql.column(
      `SELECT DISTINCT boardId FROM players WHERE serverId = :serverId AND verdict IS NULL AND boardId IS NOT NULL
       ORDER BY boardId`,
      { serverId },
    );
  }

  /** Either those on the beat, or all the others. */
  due(shards: Shards, now: number, isOnBeat = false): { id: number; deadline: number }[] {
    return this.sql.all(
      `SELECT id, deadline FROM matches WHERE deadline <= :now AND (turns = 'beat') = :isOnBeat AND ${ON_SHARDS}
       ORDER BY deadline`,
      { ...shardValues(shards), now, isOnBeat: +isOnBeat },
    );
  }

  idsAwaitingBots(shards: Shards): number[] {
    return this.sql.column(`SELECT id FROM matches WHERE awaitsBots AND ${ON_SHARDS}`, shardValues(shards));
  }

  /** Calls off an open match without reading it. Its positions stay as they are, for whoever looks into it. */
  setAside(id: number): void {
    this.sql.run(
      `UPDATE matches SET state = 'calledOff', callOffReason = 'unreadable', endedAt = :now, rated = 0, awaitsBots = 0,
         deadline = NULL, deadlineKind = NULL, timeLeft = NULL, version = :version
       WHERE id = :id AND endedAt IS NULL`,
      { id, now: Date.now(), version: newVersion() },
    );
    this.sql.run(`UPDATE players SET verdict = 'void' WHERE matchId = :id AND verdict IS NULL`, { id });
  }

  remove(id: number): void {
    this.sql.run('DELETE FROM matches WHERE id = :id', { id });
    this.loaded.delete(id);
  }

  practiceEndedBefore(time: number, limit: number): number[] {
    return this.sql.column('SELECT id FROM matches WHERE isPractice AND endedAt < :time LIMIT :limit', {
      time,
      limit,
    });
  }

  idsOf(userId: string, limit: number): number[] {
    return this.sql.column('SELECT matchId FROM players WHERE userId = :userId LIMIT :limit', {
      userId,
      limit,
    });
  }

  /** The board that a person played a match from, if that was outside any server. */
  directBoardIds(id: number, userId: string): number[] {
    return this.sql.column(
      'SELECT boardId FROM players WHERE matchId = :id AND userId = :userId AND serverId IS NULL AND boardId',
      { id, userId },
    );
  }

  erasePerson(id: number, userId: string): void {
    this.sql.run(`UPDATE players SET ${ERASED_SEAT} WHERE matchId = :id AND userId = :userId`, {
      id,
      userId,
    });
    this.afterErasure(id);
  }

  /** Gives the ids of the open matches that it sits in. */
  eraseController(controller: FeatureController): number[] {
    const seats = `kind = 'bot' AND name IS NOT NULL AND controller = :controller`;
    const values = { controller, erased: ERASED_CONTROLLER, version: newVersion() };
    const openIds = this.sql.column<number>(
      `SELECT matchId FROM players WHERE ${seats} AND verdict IS NULL`,
      values,
    );
    this.sql.run(
      `UPDATE matches SET version = :version WHERE id IN (SELECT matchId FROM players WHERE ${seats})`,
      values,
    );
    this.sql.run(
      `UPDATE players SET controller = :erased, name = NULL, memory = NULL WHERE ${seats}`,
      values,
    );
    return openIds;
  }

  eraseServer(id: number, serverId: string): void {
    this.sql.run(
      `UPDATE players SET ${ERASED_SEAT}, serverId = NULL, boardId = NULL
       WHERE matchId = :id AND serverId = :serverId`,
      { id, serverId },
    );
    this.afterErasure(id);
  }

  /** A match that is nobody's any more is deleted, unless others may yet enter it. In any other the erased seat stays. */
  private afterErasure(id: number): void {
    const isWanted = `SELECT 1 FROM players WHERE matchId = :id AND userId IS NOT NULL
      UNION SELECT 1 FROM matches WHERE id = :id AND openSeats AND endedAt IS NULL`;
    if (this.sql.first(isWanted, { id })) this.sql.update('matches', { version: newVersion() }, { id });
    else this.remove(id);
    this.loaded.delete(id);
  }
}
