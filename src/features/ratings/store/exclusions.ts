import { tableOf } from '../../../db/table.ts';
import { userIdsOf } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import { ERASED, isErased } from '../rules/ladder.ts';
import { IS_CLOSED, ON_BOTH_LADDERS } from './conditions.ts';

/** A manager took them off, or they have left the server. */
export type ExclusionReason = 'manager' | 'left';

/** The people who are kept off a server's leaderboards. Their ratings go on as before. */
export function exclusionTable({ sql, hash }: Store) {
  const rows = tableOf<{ userId: string; serverId: string; reason: ExclusionReason }>(sql, 'exclusions');
  const hashedId = (serverId: string, userId: string) => ERASED + hash(serverId, userId);
  const rename = (values: { serverId: string; from: string; to: string }) =>
    sql.run(
      'UPDATE OR REPLACE exclusions SET userId = :to WHERE (userId, serverId) = (:from, :serverId)',
      values,
    );

  return {
    reasonFor: (serverId: string, userId: string) => rows.find({ userId, serverId })?.reason,

    /** Those whom a manager took off, but for any who have been erased and not rated since. */
    removedIds: (serverId: string) =>
      userIdsOf(rows.all({ serverId, reason: 'manager' })).filter((userId) => !isErased(userId)),

    /** With no reason, it puts them back. A closed period's places stay as they are. Needs a transaction. */
    set(serverId: string, userId: string, reason: ExclusionReason | null): void {
      this.recognise(serverId, userId);
      if (reason) rows.save({ userId, serverId, reason });
      else rows.remove({ userId, serverId });
      sql.run(
        `UPDATE standings SET isExcluded = :reason IS NOT NULL
         WHERE userId = :userId AND ${ON_BOTH_LADDERS} AND NOT ${IS_CLOSED}`,
        { ladderId: serverId, userId, reason },
      );
    },

    /** What a manager decided outlasts erasure, under a hash that differs from server to server. */
    forget(userId: string): void {
      for (const { serverId } of rows.all({ userId, reason: 'manager' }))
        rename({ serverId, from: userId, to: hashedId(serverId, userId) });
      rows.remove({ userId });
    },

    /** Gives someone who is back after erasure the exclusion that they had, if any. */
    recognise(serverId: string, userId: string): void {
      rename({ serverId, from: hashedId(serverId, userId), to: userId });
    },
  };
}
