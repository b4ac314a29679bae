import type { Sql } from '../../db/sql.ts';
import { tableOf } from '../../db/table.ts';
import type { GameId } from '../../games/kit/game.ts';
import type { Pace } from '../../match/rules/match.ts';
import { LAST_HEARTBEAT } from '../../match/sql/shard-heartbeats.ts';
import type { Store } from '../../match/store.ts';
import type { Place } from '../../messages/live-message.ts';
import { readPlace } from '../../messages/stored-place.ts';

/** Only people in the same queue are paired. */
export interface Queue {
  /** `WORLD`, or the id of a server that keeps its queue to itself. */
  readonly pool: string;
  readonly game: GameId;
  readonly pace: Pace;
}

export interface QueueLength extends Queue {
  readonly people: number;
}

/** One person's search for an opponent. */
export interface QueueEntry extends Queue {
  readonly id: number;
  readonly userId: string;
  readonly name: string;
  readonly place: Place;
  readonly rating: number;
  /**
   * `asked`: an opponent is found, and we need to know that this person is still there. `ready`: they are, and the
   * opponent is being asked. `paired` lasts until the match's first turn is played. The rest are over.
   */
  readonly state: 'waiting' | 'asked' | 'ready' | 'paired' | 'withdrawn' | 'expired' | 'missed';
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

/** What pairing needs to know of an entry. */
export type Candidate = Pick<QueueEntry, 'id' | 'userId' | 'rating' | 'queuedAt'>;

const OPEN_STATES: readonly QueueEntry['state'][] = ['waiting', 'asked', 'ready'];

export const isOpen = ({ state }: QueueEntry) => OPEN_STATES.includes(state);

/** The place in the queue of someone whom another has let down: before everyone else. */
export const FRONT = 0;

/** The servers that keep their queue to themselves. */
export const ownQueueTable = ({ sql }: Store) => tableOf<{ serverId: string }>(sql, 'ownQueues');

export const queueTable = (store: Store) => new QueueEntries(store.sql, store.messages);

function toRow(entry: Omit<QueueEntry, 'id'>) {
  return { ...entry, serverId: entry.place.serverId, place: JSON.stringify(entry.place) };
}

/** The people who are looking for an opponent. */
class QueueEntries {
  constructor(
    private readonly sql: Sql,
    private readonly messages: Store['messages'],
  ) {}

  add(entry: Omit<QueueEntry, 'id'>): QueueEntry {
    return { ...entry, id: this.sql.insert('waits', toRow(entry)) };
  }

  save(entry: QueueEntry): void {
    this.sql.update('waits', toRow(entry), { id: entry.id });
  }

  /** Its card goes with it. */
  remove(id: number): void {
    for (const card of this.messages.of('wait', id)) this.messages.remove(card.id);
    this.sql.run('DELETE FROM waits WHERE id = :id', { id });
  }

  find(id: number | null): QueueEntry | undefined {
    return this.where('id = :id', { id })[0];
  }

  /** An entry that is known to exist. */
  get(id: number): QueueEntry {
    const entry = this.find(id);
    if (!entry) throw new Error(`No entry ${id}`);
    return entry;
  }

  allOf(userId: string): QueueEntry[] {
    return this.where('userId = :userId ORDER BY id', { userId });
  }

  openFor(userId: string): QueueEntry[] {
    return this.allOf(userId).filter(isOpen);
  }

  idsIn(serverId: string): number[] {
    return this.sql.column('SELECT id FROM waits WHERE serverId = :serverId', { serverId });
  }

  setPoolIn(serverId: string, pool: string): void {
    this.sql.update('waits', { pool }, { serverId });
  }

  /** The first that is waiting, of those after an id. */
  nextWaiting(afterId: number): QueueEntry | undefined {
    return this.where(`id > :afterId AND +state = 'waiting' ORDER BY id LIMIT 1`, { afterId })[0];
  }

  /** One that has expired, or whose pairing was not confirmed in time. */
  nextOverdue(now: number): QueueEntry | undefined {
    return this.where(
      `id IN (SELECT id FROM waits WHERE state = 'waiting' AND expiresAt <= :now
         UNION ALL SELECT id FROM waits WHERE state IN ('asked', 'ready') AND answerBy <= :now LIMIT 1)`,
      { now },
    )[0];
  }

  /** A paired one whose match is past its first turn, or over. */
  nextToRelease(): QueueEntry | undefined {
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
  queuesIn(pool: string): QueueLength[] {
    return this.sql.all(
      `SELECT pool, game, pace, count(*) AS people FROM waits WHERE state = 'waiting' AND pool = :pool
       GROUP BY game, pace ORDER BY people DESC`,
      { pool },
    );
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
       WHERE id IN (SELECT matchId FROM players CROSS JOIN matches ON id = matchId
           WHERE userId = :userId AND NOT isPractice ORDER BY matchId DESC LIMIT :matches)
         AND createdAt >= :since AND userId <> :userId`,
      { userId, matches, since },
    );
  }

  /** How many people have a seat in a match that has started and is not over, anywhere. Practice does not count. */
  countPlaying(): number {
    return this.sql.number(
      `SELECT count(DISTINCT userId) FROM players INDEXED BY playersInOpenMatches
       WHERE userId IS NOT NULL AND verdict IS NULL
         AND EXISTS (SELECT 1 FROM matches WHERE id = matchId AND state = 'running' AND NOT isPractice)`,
      {},
    );
  }

  private where(condition: string, values: object): QueueEntry[] {
    return this.sql
      .all<Omit<QueueEntry, 'place'> & { place: string; serverId: string | null }>(
        `SELECT * FROM waits WHERE ${condition}`,
        values,
      )
      .map((row) => ({ ...row, place: readPlace(this.sql, 'wait', row) }));
  }
}
