import type { KeyedHash } from '../../../db/keyed-hash.ts';
import type { Sql } from '../../../db/sql.ts';

/** Keeps someone whom an organiser removed from entering that tournament again by way of erasure. */
export class ErasedRemovals {
  constructor(
    private readonly sql: Sql,
    private readonly hash: KeyedHash,
  ) {}

  /** Call before the person's entries are erased. */
  keep(userId: string): void {
    const ids = this.sql.column<number>(
      `SELECT id FROM entrants JOIN tournaments ON id = tournamentId
       WHERE userId = :userId AND status = 'removed' AND state = 'open'`,
      { userId },
    );
    for (const id of ids)
      this.sql.run('INSERT OR IGNORE INTO erasedRemovals VALUES (:id, :hash)', this.rowOf(id, userId));
  }

  has(tournamentId: number, userId: string): boolean {
    const row = this.rowOf(tournamentId, userId);
    return !!this.sql.first('SELECT 1 FROM erasedRemovals WHERE (tournamentId, hash) = (:id, :hash)', row);
  }

  private rowOf(id: number, userId: string) {
    return { id, hash: this.hash(String(id), userId) };
  }
}
