import { ON_SHARDS, type Shards, shardKeyAt, shardValues } from '../db/shards.ts';
import type { Row, Sql } from '../db/sql.ts';
import type { Blocker, LiveMessage, MessageChange, Place } from './live-message.ts';

const REVISED = `revision = revision + 1, pictureRevision = iif(:change = 'picture', revision + 1, pictureRevision)`;

const fromRow = (row: Row<LiveMessage>): LiveMessage =>
  Object.assign(row, {
    wantsThread: !!row.wantsThread,
    inPrivateThread: !!row.inPrivateThread,
    folded: !!row.folded,
    lost: !!row.lost,
  });

/** The messages that the bot keeps up to date, and how far each lags behind what it shows. */
export class LiveMessages {
  constructor(
    private readonly sql: Sql,
    private readonly listener: {
      onServer(serverId: string): void;
      onBehind(message: Pick<LiveMessage, 'id' | 'shardKey'>): void;
    },
  ) {}

  /** With `userId`, the message is for that person alone. */
  add(kind: string, subjectId: number, place: Place, userId: string | null = null): LiveMessage {
    const { serverId, channelId, parentChannelId = null, language = null, wantsThread = false } = place;
    // Its server must be stored, or its removal would never be noticed.
    if (serverId) this.listener.onServer(serverId);
    const id = this.sql.insert('liveMessages', {
      ...{ kind, subjectId, serverId, channelId, parentChannelId, language, userId },
      shardKey: shardKeyAt(place),
      token: place.token ?? null,
      tokenExpiresAt: place.tokenExpiresAt ?? null,
      wantsThread: +wantsThread,
      inPrivateThread: +!!place.inPrivateThread,
      createdAt: Date.now(),
    });
    const message = this.get(id);
    this.listener.onBehind(message);
    return message;
  }

  find(id: number): LiveMessage | undefined {
    return this.where('id = :id', { id })[0];
  }

  /** A message that is known to exist. */
  get(id: number): LiveMessage {
    const message = this.find(id);
    if (!message) throw new Error(`No message ${id}`);
    return message;
  }

  /** Oldest first. */
  of(kind: string, subjectId: number): LiveMessage[] {
    return this.where('subjectId = :subjectId AND kind = :kind ORDER BY id', { kind, subjectId });
  }

  /** Those of them that only one person sees; or, for nobody, the public ones. */
  ofReader(kind: string, subjectId: number, userId: string | null): LiveMessage[] {
    return this.where('subjectId = :subjectId AND kind = :kind AND +userId IS :userId ORDER BY id', {
      kind,
      subjectId,
      userId,
    });
  }

  shownBy(messageId: string): LiveMessage | undefined {
    return this.where('messageId = :messageId', { messageId })[0];
  }

  /** The public messages last made in a channel, newest first. */
  latestIn(serverId: string | null, channelId: string, limit: number): LiveMessage[] {
    return this.where(
      'serverId IS :serverId AND channelId = :channelId AND userId IS NULL ORDER BY id DESC LIMIT :limit',
      { serverId, channelId, limit },
    );
  }

  /** Some of a server's messages, of any kind and age. */
  someIn(serverId: string, limit: number): LiveMessage[] {
    return this.where('serverId = :serverId LIMIT :limit', { serverId, limit });
  }

  idsBehind(shards: Shards, now: number): number[] {
    return this.sql.column(
      `SELECT id FROM liveMessages WHERE revision <> shownRevision AND NOT lost AND retryAt <= :now AND ${ON_SHARDS}`,
      { ...shardValues(shards), now },
    );
  }

  /** Notes a change that every message of a subject should show; or those of some `readers`, with null for the public. */
  revise(kind: string, subjectId: number, change: MessageChange, readers?: readonly (string | null)[]): void {
    const theirs = readers ? 'AND EXISTS (SELECT 1 FROM json_each(:readers) WHERE value IS userId)' : '';
    const values = { kind, subjectId, change, readers: JSON.stringify(readers) };
    this.update(`${REVISED} WHERE subjectId = :subjectId AND kind = :kind ${theirs}`, values);
  }

  reviseOne(id: number, change: MessageChange): void {
    this.update(`${REVISED} WHERE id = :id`, { id, change });
  }

  /** Has a message sent again at once, even if it is blocked or was given up. */
  retry(id: number): void {
    this.update(`${REVISED}, retryAt = 0, lost = 0 WHERE id = :id`, { id, change: 'picture' });
  }

  /** For when we cannot be sure what its post shows. */
  markUnseen(id: number): void {
    this.update(`${REVISED}, shownTurn = NULL WHERE id = :id`, { id, change: 'words' });
  }

  /** Does nothing if the message has gone since. A message that was sent without its picture still owes one. */
  markShown({ id, messageId, revision }: LiveMessage, turn: number, owesPicture = false): void {
    this.sql.run(
      `UPDATE liveMessages SET shownRevision = :revision, shownTurn = :turn, blockedBy = NULL, blockedAt = NULL,
         turnShownAt = iif(shownTurn < :turn, :now, turnShownAt),
         noticeRevision = 0, retryAt = 0, lost = 0, pictureRevision = iif(:owesPicture, revision + 1, pictureRevision)
       WHERE id = :id AND messageId IS :messageId`,
      { id, messageId, revision, turn, owesPicture: +owesPicture, now: Date.now() },
    );
  }

  /** It is behind until then, so that a crash leaves it to be looked at. */
  beginAnswer(id: number, token: string): void {
    this.update(`${REVISED}, answerToken = :token WHERE id = :id`, { id, token, change: 'words' });
  }

  endAnswer(id: number): void {
    this.set(id, { answerToken: null });
  }

  /** Gives it a new post. */
  markPosted(id: number, messageId: string, pingedTurn: number): void {
    this.sql.run(
      `UPDATE liveMessages SET messageId = :messageId, posts = posts + 1, pingedTurn = :pingedTurn, answerToken = NULL
       WHERE id = :id`,
      { id, messageId, pingedTurn },
    );
  }

  /** It needs a new post, in this channel. */
  moveTo(id: number, channelId: string, parentChannelId: string | null): void {
    this.update(
      `channelId = :channelId, parentChannelId = :parentChannelId, messageId = NULL, posts = posts + 1,
         shownRevision = 0, shownTurn = NULL, retryAt = 0
       WHERE id = :id`,
      { id, channelId, parentChannelId },
    );
  }

  /** Has a live message, and the post that it has, show something else from now on. */
  handOver(id: number, kind: string, subjectId: number): void {
    this.update(
      `${REVISED}, kind = :kind, subjectId = :subjectId, shownTurn = NULL, pingedTurn = 0 WHERE id = :id`,
      { id, kind, subjectId, change: 'picture' },
    );
  }

  setDeletions(id: number, deletions: number, deletedTurn: number): void {
    this.set(id, { deletions, deletedTurn });
  }

  fold(id: number): void {
    this.update(`${REVISED}, folded = 1 WHERE id = :id`, { id, change: 'words' });
  }

  stopWantingThread(id: number): void {
    this.set(id, { wantsThread: 0 });
  }

  /** Its picture is owed from here on, so that the message is behind until it has been shown again. */
  block(id: number, blockedBy: Blocker, retryAt: number): void {
    const revision = 'revision + (blockedBy IS NOT :blockedBy)';
    this.update(
      `revision = ${revision}, pictureRevision = ${revision}, blockedBy = :blockedBy,
         blockedAt = coalesce(blockedAt, :now), retryAt = :retryAt
       WHERE id = :id`,
      { id, blockedBy, retryAt, now: Date.now() },
    );
  }

  /** Has a message rest until a time. Only an answer to an interaction shows it sooner. */
  postpone(id: number, retryAt: number): void {
    this.set(id, { retryAt });
  }

  /** Lets every message that is blocked or resting be tried at once. For when the host's clock has been set. */
  endRests(): void {
    this.sql.run('UPDATE liveMessages SET retryAt = 0 WHERE retryAt > 0', {});
  }

  markNoticeShown({ id, revision }: LiveMessage): void {
    this.set(id, { noticeRevision: revision });
  }

  markLost(id: number): void {
    this.set(id, { lost: 1, blockedBy: null, blockedAt: null });
  }

  /** From now on the message is edited through this interaction's token, and not through its channel. */
  setToken(id: number, token: string, tokenExpiresAt: number): void {
    this.set(id, { token, tokenExpiresAt });
  }

  /** Nothing can reach a private message once its token has expired. */
  removeExpiredPrivate(now: number): void {
    const ids = this.sql.column<number>(
      'SELECT id FROM liveMessages INDEXED BY privateBoards WHERE tokenExpiresAt < :now AND userId IS NOT NULL',
      { now },
    );
    for (const id of ids) this.remove(id);
  }

  removePrivateOf(userId: string): void {
    this.sql.run('DELETE FROM liveMessages INDEXED BY privateBoards WHERE userId = :userId', { userId });
  }

  /** Leaves its post as it is. */
  remove(id: number): void {
    this.sql.run('DELETE FROM liveMessages WHERE id = :id', { id });
  }

  private where(condition: string, values: object): LiveMessage[] {
    return this.sql
      .all<Row<LiveMessage>>(`SELECT * FROM liveMessages WHERE ${condition}`, values)
      .map(fromRow);
  }

  private set(id: number, values: Partial<Row<LiveMessage>>): void {
    this.sql.update('liveMessages', values, { id });
  }

  /** For a change that may leave a message behind. */
  private update(change: string, values: object): void {
    const sql = `UPDATE liveMessages SET ${change} RETURNING id, shardKey`;
    for (const message of this.sql.all<Pick<LiveMessage, 'id' | 'shardKey'>>(sql, values))
      this.listener.onBehind(message);
  }
}
