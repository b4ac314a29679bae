import type { EventEmitter } from 'node:events';
import type { Blocker, LiveMessage, BoardKind, Place } from './live-message.ts';
import type { Changes } from '../match/changes.ts';
import type { Servers } from '../match/sql/servers.ts';
import { ON_SHARDS, type Shards, shardKeyAt, shardValues } from '../db/shards.ts';
import type { Row, Sql } from '../db/sql.ts';

/** `words` leaves the message the picture that it has. */
export type MessageChange = 'words' | 'picture';

const REVISED = `revision = revision + 1, pictureRevision = iif(:change = 'picture', revision + 1, pictureRevision)`;

const OF_OPEN_MATCHES = 'SELECT boardId FROM players WHERE serverId = :serverId AND verdict IS NULL';

const fromRow = (row: Row<LiveMessage>): LiveMessage => ({
  ...row,
  wantsThread: !!row.wantsThread,
  inPrivateThread: !!row.inPrivateThread,
  folded: !!row.folded,
  lost: !!row.lost,
});

/** The messages that the bot keeps up to date, and how far each lags behind what it shows. */
export class LiveMessages {
  constructor(
    private readonly sql: Sql,
    private readonly servers: Servers,
    private readonly changes: EventEmitter<Changes>,
  ) {}

  /** With `userId`, the board is for that person alone. */
  add(kind: string, subjectId: number, place: Place, userId: string | null = null): LiveMessage {
    const { serverId, channelId, parentChannelId = null, language = null, wantsThread = false } = place;
    // Its server must be stored, or its removal would never be noticed.
    if (serverId) this.servers.add(serverId);
    const { lastInsertRowid } = this.sql.run(
      `INSERT INTO liveMessages (kind, subjectId, serverId, shardKey, channelId, parentChannelId, language, userId,
         token, tokenExpiresAt, wantsThread, inPrivateThread, createdAt)
       VALUES (:kind, :subjectId, :serverId, :shardKey, :channelId, :parentChannelId, :language, :userId,
         :token, :tokenExpiresAt, :wantsThread, :inPrivateThread, :createdAt)`,
      {
        ...{ kind, subjectId, serverId, channelId, parentChannelId, language, userId },
        shardKey: shardKeyAt(place),
        token: place.token ?? null,
        tokenExpiresAt: place.tokenExpiresAt ?? null,
        wantsThread: +wantsThread,
        inPrivateThread: +!!place.inPrivateThread,
        createdAt: Date.now(),
      },
    );
    const board = this.get(Number(lastInsertRowid));
    this.changes.emit('messageBehind', board);
    return board;
  }

  find(id: number): LiveMessage | undefined {
    return this.where('id = :id', { id })[0];
  }

  /** A board that is known to exist. */
  get(id: number): LiveMessage {
    const board = this.find(id);
    if (!board) throw new Error(`No board ${id}`);
    return board;
  }

  /** Oldest first. */
  of(kind: string, subjectId: number): LiveMessage[] {
    return this.where('subjectId = :subjectId AND kind = :kind ORDER BY id', { kind, subjectId });
  }

  shownBy(messageId: string): LiveMessage | undefined {
    return this.where('messageId = :messageId', { messageId })[0];
  }

  /** The public boards of the matches that are open in a server. */
  openIn(serverId: string): LiveMessage[] {
    return this.where(`id IN (${OF_OPEN_MATCHES}) ORDER BY id`, { serverId });
  }

  /** Those, and the cards of its waits and current tournaments: every board on which something depends. */
  activeIn(serverId: string): LiveMessage[] {
    return this.where(
      `id IN (${OF_OPEN_MATCHES}
         UNION ALL SELECT liveMessages.id FROM waits CROSS JOIN liveMessages ON subjectId = waits.id AND kind = 'wait'
           WHERE waits.serverId = :serverId
         UNION ALL SELECT liveMessages.id FROM tournaments CROSS JOIN liveMessages ON subjectId = tournaments.id AND kind = 'tournament'
           WHERE tournaments.serverId = :serverId AND endedAt IS NULL
       ) ORDER BY id`,
      { serverId },
    );
  }

  /** The boards last made in a channel, newest first. */
  latestIn(serverId: string | null, channelId: string, limit: number): LiveMessage[] {
    return this.where('serverId IS :serverId AND channelId = :channelId ORDER BY id DESC LIMIT :limit', {
      serverId,
      channelId,
      limit,
    });
  }

  /** Some of a server's boards, of any kind and age. */
  someIn(serverId: string, limit: number): LiveMessage[] {
    return this.where('serverId = :serverId LIMIT :limit', { serverId, limit });
  }

  idsBehind(shards: Shards, now: number): number[] {
    return this.sql.column(
      `SELECT id FROM liveMessages WHERE revision <> shownRevision AND NOT lost AND retryAt <= :now AND ${ON_SHARDS}`,
      { ...shardValues(shards), now },
    );
  }

  /** Notes a change that every board of a subject should show. */
  revise(kind: string, subjectId: number, change: MessageChange): void {
    this.update(`${REVISED} WHERE subjectId = :subjectId AND kind = :kind`, { kind, subjectId, change });
  }

  reviseOne(id: number, change: MessageChange): void {
    this.update(`${REVISED} WHERE id = :id`, { id, change });
  }

  /** Has a board sent again at once, even if it is blocked or was given up. */
  retry(id: number): void {
    this.update(`${REVISED}, retryAt = 0, lost = 0 WHERE id = :id`, { id, change: 'picture' });
  }

  /** For when we cannot be sure what its message shows. */
  markUnseen(id: number): void {
    this.update(`${REVISED}, shownTurn = NULL WHERE id = :id`, { id, change: 'words' });
  }

  /** Does nothing if the message has gone since. A board that was sent without its picture still owes one. */
  markShown({ id, messageId, revision }: LiveMessage, stage: number, owesPicture = false): void {
    this.sql.run(
      `UPDATE liveMessages SET shownRevision = :revision, shownTurn = :stage, blockedBy = NULL, blockedAt = NULL,
         turnShownAt = iif(shownTurn < :stage, :now, turnShownAt),
         noticeRevision = 0, retryAt = 0, lost = 0, pictureRevision = iif(:owesPicture, revision + 1, pictureRevision)
       WHERE id = :id AND messageId IS :messageId`,
      { id, messageId, revision, stage, owesPicture: +owesPicture, now: Date.now() },
    );
  }

  /** Makes a new message the board. */
  markPosted(id: number, messageId: string, pingedTurn: number): void {
    this.sql.run(
      'UPDATE liveMessages SET messageId = :messageId, posts = posts + 1, pingedTurn = :pingedTurn WHERE id = :id',
      { id, messageId, pingedTurn },
    );
  }

  /** The board needs a new message, in this channel. */
  moveTo(id: number, channelId: string, parentChannelId: string | null): void {
    this.update(
      `channelId = :channelId, parentChannelId = :parentChannelId, messageId = NULL, posts = posts + 1,
         shownRevision = 0, shownTurn = NULL, retryAt = 0
       WHERE id = :id`,
      { id, channelId, parentChannelId },
    );
  }

  /** Has a board, and the message that it has, show something else from now on. */
  handOver(id: number, kind: string, subjectId: number): void {
    this.update(
      `${REVISED}, kind = :kind, subjectId = :subjectId, shownTurn = NULL, pingedTurn = 0 WHERE id = :id`,
      { id, kind, subjectId, change: 'picture' },
    );
  }

  setDeletions(id: number, deletions: number, deletedTurn: number): void {
    this.sql.run('UPDATE liveMessages SET deletions = :deletions, deletedTurn = :deletedTurn WHERE id = :id', {
      id,
      deletions,
      deletedTurn,
    });
  }

  fold(id: number): void {
    this.update(`${REVISED}, folded = 1 WHERE id = :id`, { id, change: 'words' });
  }

  stopWantingThread(id: number): void {
    this.sql.run('UPDATE liveMessages SET wantsThread = 0 WHERE id = :id', { id });
  }

  /** Its picture is owed from here on, so that the board is behind until it has been shown again. */
  block(id: number, blockedBy: Blocker, retryAt: number): void {
    const revision = 'revision + (blockedBy IS NOT :blockedBy)';
    this.update(
      `revision = ${revision}, pictureRevision = ${revision}, blockedBy = :blockedBy,
         blockedAt = coalesce(blockedAt, :now), retryAt = :retryAt
       WHERE id = :id`,
      { id, blockedBy, retryAt, now: Date.now() },
    );
  }

  /** Has a board rest until a time. Only an answer to an interaction shows it sooner. */
  postpone(id: number, retryAt: number): void {
    this.sql.run('UPDATE liveMessages SET retryAt = :retryAt WHERE id = :id', { id, retryAt });
  }

  /** Lets every board that is blocked or resting be tried at once. For when the host's clock has been set. */
  endRests(): void {
    this.sql.run(
      `UPDATE liveMessages SET retryAt = 0 WHERE id IN (
         SELECT id FROM liveMessages WHERE revision <> shownRevision AND NOT lost
         UNION SELECT liveMessages.id FROM tournaments CROSS JOIN liveMessages ON subjectId = tournaments.id AND kind = 'tournament'
           WHERE endedAt IS NULL)`,
      {},
    );
  }

  markNoticeShown({ id, revision }: LiveMessage): void {
    this.sql.run('UPDATE liveMessages SET noticeRevision = :revision WHERE id = :id', { id, revision });
  }

  markLost(id: number): void {
    this.sql.run('UPDATE liveMessages SET lost = 1, blockedBy = NULL, blockedAt = NULL WHERE id = :id', { id });
  }

  /** From now on the board is edited through this interaction's token, and not through its channel. */
  setToken(id: number, token: string, tokenExpiresAt: number): void {
    this.sql.run('UPDATE liveMessages SET token = :token, tokenExpiresAt = :tokenExpiresAt WHERE id = :id', {
      id,
      token,
      tokenExpiresAt,
    });
  }

  /** Nothing can reach a private message once its token has expired. */
  removeExpiredPrivate(now: number): void {
    const ids = this.sql.column<number>(
      'SELECT id FROM liveMessages INDEXED BY privateBoards WHERE tokenExpiresAt < :now AND userId IS NOT NULL',
      { now },
    );
    for (const id of ids) this.remove(id);
  }

  /** Removes a person's private boards, and those in their direct messages, whose channel tells who they are. */
  forget(userId: string): void {
    const isPrivate = 'INDEXED BY privateBoards WHERE userId = :userId';
    const isDirect = 'WHERE id IN (SELECT boardId FROM players WHERE userId = :userId AND serverId IS NULL)';
    for (const which of [isPrivate, isDirect]) this.sql.run(`DELETE FROM liveMessages ${which}`, { userId });
  }

  /** Leaves its message as it is. */
  remove(id: number): void {
    this.sql.run('DELETE FROM liveMessages WHERE id = :id', { id });
  }

  private where(condition: string, values: object): LiveMessage[] {
    return this.sql.all<Row<LiveMessage>>(`SELECT * FROM liveMessages WHERE ${condition}`, values).map(fromRow);
  }

  private update(change: string, values: object): void {
    const sql = `UPDATE liveMessages SET ${change} RETURNING id, shardKey`;
    for (const board of this.sql.all<Pick<LiveMessage, 'id' | 'shardKey'>>(sql, values))
      this.changes.emit('messageBehind', board);
  }
}
