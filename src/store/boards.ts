import type { Board } from './records.ts';
import { ON_SHARDS, type Row, type Shards, type Sql, shardValues } from './sql.ts';

/** Where each match is shown, and how much of it has been. */
export class Boards {
  constructor(private readonly sql: Sql) {}

  add(matchId: number, channelId: string, wantsThread: boolean): void {
    this.sql.run(
      'INSERT INTO boards (matchId, channelId, wantsThread) VALUES (:matchId, :channelId, :wantsThread)',
      {
        matchId,
        channelId,
        wantsThread: +wantsThread,
      },
    );
  }

  get(matchId: number): Board {
    const row = this.sql.first<Row<Board>>('SELECT * FROM boards WHERE matchId = :matchId', { matchId });
    if (!row) throw new Error(`No board for match ${matchId}`);
    return { ...row, wantsThread: !!row.wantsThread, paused: !!row.paused };
  }

  /** Notes a change that players should see. One of the words alone keeps the picture that is there. */
  revise(matchId: number, change: 'words' | 'picture'): void {
    this.sql.run(
      `UPDATE boards SET revision = revision + 1,
         pictureRevision = iif(:change = 'picture', revision + 1, pictureRevision)
       WHERE matchId = :matchId`,
      { matchId, change },
    );
  }

  markShown(matchId: number, revision: number): void {
    this.sql.run('UPDATE boards SET shownRevision = :revision WHERE matchId = :matchId', {
      matchId,
      revision,
    });
  }

  /** Makes a new message the board. The one before it is left to be deleted. */
  markPosted(matchId: number, messageId: string, pingedTurn: number): void {
    this.sql.run(
      `UPDATE boards SET staleMessageId = nullif(messageId, :messageId), messageId = :messageId,
         posts = posts + 1, pingedTurn = :pingedTurn
       WHERE matchId = :matchId`,
      { matchId, messageId, pingedTurn },
    );
  }

  markStaleDeleted(matchId: number, messageId: string): void {
    this.sql.run(
      'UPDATE boards SET staleMessageId = NULL WHERE matchId = :matchId AND staleMessageId = :messageId',
      {
        matchId,
        messageId,
      },
    );
  }

  /** The board needs a new message, in this channel. */
  moveTo(matchId: number, channelId: string): void {
    this.sql.run(
      'UPDATE boards SET channelId = :channelId, messageId = NULL, shownRevision = 0 WHERE matchId = :matchId',
      { matchId, channelId },
    );
  }

  stopWantingThread(matchId: number): void {
    this.sql.run('UPDATE boards SET wantsThread = 0 WHERE matchId = :matchId', { matchId });
  }

  setPaused(matchId: number, paused: boolean): void {
    this.sql.run('UPDATE boards SET paused = :paused WHERE matchId = :matchId', { matchId, paused: +paused });
  }

  idsBehind(shards: Shards): number[] {
    return this.sql.column(
      `SELECT matchId FROM boards INDEXED BY boardsBehind CROSS JOIN matches ON id = matchId
       WHERE NOT paused AND (revision <> shownRevision OR staleMessageId IS NOT NULL) AND ${ON_SHARDS}`,
      shardValues(shards),
    );
  }

  openIdShownBy(messageId: string): number | undefined {
    return this.sql.column<number>(
      'SELECT id FROM boards JOIN matches ON id = matchId WHERE messageId = :messageId AND endedAt IS NULL',
      { messageId },
    )[0];
  }
}
