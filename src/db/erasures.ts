import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { KeyedHash } from './keyed-hash.ts';
import { sideFile } from './side-files.ts';
import type { Sql } from './sql.ts';

/** Lists each erasure's time and a keyed hash of its person beside the database, where a restore does not undo it. */
export class Erasures {
  private readonly file?: string;

  constructor(
    private readonly sql: Sql,
    private readonly hash: KeyedHash,
    databasePath: string,
  ) {
    if (databasePath !== ':memory:') this.file = sideFile(databasePath, 'erased');
  }

  /** Gives an erasure a time that is later than any before, whatever the clock does. Needs its transaction. */
  stamp(): number {
    return this.sql.number('UPDATE lastErasure SET at = max(at + 1, :now) RETURNING at', { now: Date.now() });
  }

  /** Call once it is committed. The line break comes first, so that a line left unfinished spoils no other. */
  note(userId: string, at: number): void {
    if (this.file) appendFileSync(this.file, `\n${at} ${this.hash(userId)}`, { flush: true });
  }

  /** Erases the people whose erasure this database has missed, and gives their number. Needs a transaction. */
  catchUp(erase: (userId: string) => void): number {
    if (!this.file || !existsSync(this.file)) return 0;
    const last = this.sql.number('SELECT at FROM lastErasure', {});
    const missed = [...readFileSync(this.file, 'utf8').matchAll(/^(\d+) (\S+)$/gm)]
      .map(([, at, hash]) => ({ at: Number(at), hash }))
      .filter(({ at }) => at > last);
    if (missed.length === 0) return 0;
    const hashes = new Set(missed.map(({ hash }) => hash));
    const userIds = this.everyone().filter((userId) => hashes.has(this.hash(userId)));
    for (const userId of userIds) erase(userId);
    for (const { at } of missed) this.sql.run('UPDATE lastErasure SET at = max(at, :at)', { at });
    return userIds.length;
  }

  private everyone(): string[] {
    const selects = this.sql.column<string>(
      `SELECT 'SELECT userId FROM ' || tables.name || ' WHERE userId IS NOT NULL'
       FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
       WHERE tables.type = 'table' AND columns.name = 'userId'`,
      {},
    );
    return this.sql.column(selects.join(' UNION '), {});
  }
}
