import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Store } from '../../match/store.ts';

export interface RoleChange {
  readonly serverId: string;
  readonly userId: string;
  readonly roleId: string;
  readonly owed: 'give' | 'take';
}

const THIS_CHANGE = '(serverId, userId, roleId, owed) = (:serverId, :userId, :roleId, :owed)';

/** Who holds a champion's role, and what Discord has yet to be told. */
export const championRoleTable = ({ sql }: Store) => ({
  /** The role is to go to these people, and be taken from whoever else was given one. Needs a transaction. */
  handOver(serverId: string, roleId: string | null, userIds: readonly string[]): void {
    sql.run(`UPDATE championRoles SET owed = 'take' WHERE serverId = :serverId`, { serverId });
    for (const userId of roleId ? userIds : []) {
      sql.run(`INSERT OR REPLACE INTO championRoles VALUES (:serverId, :userId, :roleId, 'give')`, {
        serverId,
        userId,
        roleId,
      });
    }
  },

  owed(shards: Shards): RoleChange[] {
    return sql.all(
      `SELECT * FROM championRoles WHERE owed IS NOT NULL AND ${ON_SHARDS}`,
      shardValues(shards),
    );
  },

  /** Whatever is owed: a role that is on its way may have arrived. */
  heldBy(userId: string): { serverId: string; roleId: string }[] {
    return sql.all('SELECT serverId, roleId FROM championRoles WHERE userId = :userId', { userId });
  },

  markDone(change: RoleChange): void {
    if (change.owed === 'take') this.remove(change);
    else sql.run(`UPDATE championRoles SET owed = NULL WHERE ${THIS_CHANGE}`, change);
  },

  remove(change: RoleChange): void {
    sql.run(`DELETE FROM championRoles WHERE ${THIS_CHANGE}`, change);
  },

  forget(userId: string): void {
    sql.run('DELETE FROM championRoles WHERE userId = :userId', { userId });
  },
});
