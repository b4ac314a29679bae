import { createHmac } from 'node:crypto';
import type { Sql } from '../../db/sql.ts';
import { at } from '../../lib/at.ts';

/** Gives each person the number from which their alias is spelled. It takes the database's secret to work it out. */
export class Aliases {
  private readonly secret: Buffer;

  constructor(private readonly sql: Sql) {
    this.secret = at(sql.column<Buffer>('SELECT secret FROM aliasSecret', {}), 0);
  }

  /** Gives a person an alias, unless they have one. */
  assign(userId: string): void {
    this.sql.run('INSERT OR IGNORE INTO aliasSalts VALUES (:userId, hex(randomblob(16)))', { userId });
  }

  of(userId: string): number {
    const [salt = ''] = this.sql.column<string>('SELECT salt FROM aliasSalts WHERE userId = :userId', {
      userId,
    });
    return createHmac('sha256', this.secret)
      .update(userId + salt)
      .digest()
      .readUInt32BE();
  }

  /** Only a seat in a match between strangers has one. */
  ofSeat({ userId, homeName }: { userId: string | null; homeName: string | null }): number | null {
    return userId === null || homeName === null ? null : this.of(userId);
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM aliasSalts WHERE userId = :userId', { userId });
  }
}
