import type { KeyedHash } from '../../../db/keyed-hash.ts';
import type { Sql } from '../../../db/sql.ts';
import type { Store } from '../../../match/store.ts';
import { ERASED } from '../rules/ladder.ts';
import { IS_ERASED, IS_OF_CLOSED_SEASON, ON_BOTH_LADDERS } from './conditions.ts';

/** A manager took them off, or they have left the server. */
export type ExclusionReason = 'manager' | 'left';

/** The people who are kept off a server's leaderboards. Their ratings go on as before. */
class Exclusions {
  constructor(
    private readonly sql: Sql,
    private readonly hash: KeyedHash,
  ) {}

  reasonFor(serverId: string, userId: string): ExclusionReason | undefined {
    return this.sql.column<ExclusionReason>(
      'SELECT reason FROM exclusions WHERE (userId, serverId) = (:userId, :serverId)',
      { serverId, userId },
    )[0];
  }

  /** Those whom a manager took off, but for any who have been erased and not rated since. */
  removedIds(serverId: string): string[] {
    const removed = `SELECT userId FROM exclusions WHERE serverId = :serverId AND reason = 'manager' AND NOT ${IS_ERASED}`;
    return this.sql.column(removed, { serverId });
  }

  /** With no reason, it puts them back. A closed season's places stay as they are. Needs a transaction. */
  set(serverId: string, userId: string, reason: ExclusionReason | null): void {
    this.recognise(serverId, userId);
    const values = { ladderId: serverId, userId, reason };
    this.sql.run(
      reason
        ? 'INSERT OR REPLACE INTO exclusions VALUES (:userId, :ladderId, :reason)'
        : 'DELETE FROM exclusions WHERE (userId, serverId) = (:userId, :ladderId)',
      values,
    );
    this.sql.run(
      `UPDATE standings SET isExcluded = :reason IS NOT NULL
       WHERE userId = :userId AND ${ON_BOTH_LADDERS} AND NOT ${IS_OF_CLOSED_SEASON}`,
      values,
    );
  }

  /** What a manager decided outlasts erasure, under a hash that differs from server to server. */
  forget(userId: string): void {
    const serverIds = this.sql.column<string>(
      `SELECT serverId FROM exclusions WHERE userId = :userId AND reason = 'manager'`,
      { userId },
    );
    for (const serverId of serverIds) this.rename(serverId, userId, this.hashedId(serverId, userId));
    this.sql.run('DELETE FROM exclusions WHERE userId = :userId', { userId });
  }

  /** Gives someone who is back after erasure the exclusion that they had, if any. */
  recognise(serverId: string, userId: string): void {
    this.rename(serverId, this.hashedId(serverId, userId), userId);
  }

  private hashedId(serverId: string, userId: string): string {
    return ERASED + this.hash(serverId, userId);
  }

  private rename(serverId: string, from: string, to: string): void {
    this.sql.run(
      'UPDATE OR REPLACE exclusions SET userId = :to WHERE (userId, serverId) = (:from, :serverId)',
      { serverId, from, to },
    );
  }
}

export const exclusionTable = (store: Store) => new Exclusions(store.sql, store.hash);
