import type { EventEmitter } from 'node:events';
import type { Sql } from '../../db/sql.ts';
import { GAME_IDS, type GameId } from '../../games/game.ts';
import type { Changes } from '../../match/changes.ts';
import { PACES, type Pace } from '../../match/rules/match.ts';
import { LAST_HEARTBEAT } from '../../match/sql/shard-heartbeats.ts';
import type { Place } from '../../messages/live-message.ts';
import { readPlace } from '../../messages/stored-place.ts';

/** Only people in the same queue are paired. */
export interface Queue {
  /** `WORLD`, or the id of a server that keeps its queue to itself. */
  readonly pool: string;
  readonly game: GameId;
  readonly pace: Pace;
}

const STATES = ['waiting', 'asked', 'ready', 'paired', 'withdrawn', 'expired', 'missed'] as const;

/** One person's search for an opponent. */
export interface Wait extends Queue {
  readonly id: number;
  readonly userId: string;
  readonly name: string;
  readonly place: Place;
  readonly rating: number;
  /**
   * `asked`: an opponent is found, and we need to know that this person is still there. `ready`: they are, and the
   * opponent is being asked. `paired` lasts until the match's first turn is played. The rest are over.
   */
  readonly state: (typeof STATES)[number];
  /** Its place in the queue. */
  readonly queuedAt: number;
  /** When the person last did something about it. */
  readonly seenAt: number;
  readonly expiresAt: number;
  /** How often they have been asked whether they are there. */
  readonly asks: number;
  readonly partnerId: number | null;
  readonly answerBy: number | null;
  readonly matchId: number | null;
}

/** What pairing needs to know of a wait. */
export type Candidate = Pick<Wait, 'id' | 'userId' | 'rating' | 'queuedAt'>;

const OPEN_STATES: readonly Wait['state'][] = ['waiting', 'asked', 'ready'];

export const isOpen = ({ state }: Wait) => OPEN_STATES.includes(state);

const COLUMNS = `userId, name, serverId, place, game, pace, pool, rating, state, queuedAt, seenAt, expiresAt, asks,
  partnerId, answerBy, matchId`;
const VALUES = COLUMNS.replace(/\w+/g, ':$&');

function toRow(wait: Omit<Wait, 'id'>) {
  return { ...wait, serverId: wait.place.serverId, place: JSON.stringify(wait.place) };
}

/** The people who are looking for an opponent. */
export class Waits {
  private readonly isReadable;

  constructor(
    private readonly sql: Sql,
    changes: EventEmitter<Changes>,
  ) {
    this.isReadable = readableRows('wait', { game: GAME_IDS, pace: PACES, state: STATES }, changes);
  }

  add(wait: Omit<Wait, 'id'>): Wait {
    const { lastInsertRowid } = this.sql.run(
      `INSERT INTO waits (${COLUMNS}) VALUES (${VALUES})`,
      toRow(wait),
    );
    return { ...wait, id: Number(lastInsertRowid) };
  }

  save(wait: Wait): void {
    this.sql.run(`UPDATE waits SET (${COLUMNS}) = (${VALUES}) WHERE id = :id`, toRow(wait));
  }

  /** Its board goes with it. */
  remove(id: number): void {
    this.sql.run('DELETE FROM waits WHERE id = :id', { id });
  }

  find(id: number | null): Wait | undefined {
    return this.where('id = :id', { id })[0];
  }

  /** A wait that is known to exist. */
  get(id: number): Wait {
    const wait = this.find(id);
    if (!wait) throw new Error(`No wait ${id}`);
    return wait;
  }

  allOf(userId: string): Wait[] {
    return this.where('userId = :userId ORDER BY id', { userId });
  }

  openFor(userId: string): Wait[] {
    return this.allOf(userId).filter(isOpen);
  }

  allIn(serverId: string): Wait[] {
    return this.where('serverId = :serverId', { serverId });
  }

  /** One that has expired, or whose pairing was not confirmed in time. */
  nextOverdue(now: number): Wait | undefined {
    return this.where(
      `id IN (SELECT id FROM waits WHERE state = 'waiting' AND expiresAt <= :now
         UNION ALL SELECT id FROM waits WHERE state IN ('asked', 'ready') AND answerBy <= :now LIMIT 1)`,
      { now },
    )[0];
  }

  /** A paired one whose match is past its first turn, or over. */
  nextSettled(): Wait | undefined {
    return this.where(
      `state = 'paired' AND NOT EXISTS (SELECT 1 FROM matches WHERE id = matchId AND turn = 1 AND endedAt IS NULL)
       LIMIT 1`,
      {},
    )[0];
  }

  /** The queues that have two people or more. */
  pairableQueues(): Queue[] {
    return this.sql.all(
      `SELECT pool, game, pace FROM waits WHERE state = 'waiting' GROUP BY pool, game, pace HAVING count(*) > 1`,
      {},
    );
  }

  /** A pool's queues, longest first. */
  queuesIn(pool: string): (Queue & { people: number })[] {
    const queues = this.sql.all<Queue & { people: number }>(
      `SELECT pool, game, pace, count(*) AS people FROM waits WHERE state = 'waiting' AND pool = :pool
       GROUP BY game, pace ORDER BY people DESC`,
      { pool },
    );
    return queues.filter(({ game, pace }) => GAME_IDS.includes(game) && PACES.includes(pace));
  }

  /** A page of those who could be given a board: their card has been shown, and their shard served since a time. */
  candidates(queue: Queue, servedSince: number, afterId: number, limit: number): Candidate[] {
    return this.sql.all(
      `SELECT waits.id, waits.userId, rating, queuedAt
       FROM waits INDEXED BY waitsByQueue CROSS JOIN liveMessages ON subjectId = waits.id AND kind = 'wait'
       WHERE state = 'waiting' AND (pool, game, pace) = (:pool, :game, :pace) AND waits.id > :afterId
         AND messageId IS NOT NULL AND blockedBy IS NULL AND ${LAST_HEARTBEAT} >= :servedSince
       ORDER BY waits.id LIMIT :limit`,
      { ...queue, servedSince, afterId, limit },
    );
  }

  /** The other people in a person's last few matches, if those began since a time: once for each match. */
  recentOpponents(userId: string, matches: number, since: number): string[] {
    return this.sql.column(
      `SELECT userId FROM matches CROSS JOIN players ON matchId = id
       WHERE id IN (SELECT matchId FROM players WHERE userId = :userId ORDER BY matchId DESC LIMIT :matches)
         AND createdAt >= :since AND userId <> :userId`,
      { userId, matches, since },
    );
  }

  /** How many people have a seat in an open match, anywhere. */
  countPlaying(): number {
    return this.sql.number(
      `SELECT count(DISTINCT userId) FROM players INDEXED BY playersInOpenMatches
       WHERE userId IS NOT NULL AND verdict IS NULL`,
      {},
    );
  }

  private where(condition: string, values: object): Wait[] {
    return this.sql
      .all<Omit<Wait, 'place'> & { place: string; serverId: string | null }>(
        `SELECT * FROM waits WHERE ${condition}`,
        values,
      )
      .filter(this.isReadable)
      .map((row) => ({ ...row, place: readPlace(this.sql, 'wait', row) }));
  }
}
