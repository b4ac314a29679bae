import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import type { Sql } from '../../db/sql.ts';

export const FORGET = 'forget';

/** A table of the ids of those whose erasure is under way. Nothing may show what is left of them. */
export const BEING_ERASED = `(SELECT subject FROM jobs WHERE name = '${FORGET}')`;

export interface OwedJob {
  readonly id: number;
  readonly name: string;
  readonly subject: string;
}

/** The jobs that have been started and are not done. */
class Jobs {
  constructor(private readonly sql: Sql) {}

  /** One that is under way gets a new id, and so begins again. */
  add(name: string, subject: string, shardKey: number): OwedJob {
    const { lastInsertRowid } = this.sql.run(
      'INSERT OR REPLACE INTO jobs (name, subject, shardKey) VALUES (:name, :subject, :shardKey)',
      { name, subject, shardKey },
    );
    return { id: Number(lastInsertRowid), name, subject };
  }

  idOf(name: string, subject: string): number | undefined {
    const text = 'SELECT id FROM jobs WHERE (name, subject) = (:name, :subject)';
    return this.sql.column<number>(text, { name, subject })[0];
  }

  isErasing(userId: string): boolean {
    return this.idOf(FORGET, userId) !== undefined;
  }

  owed(shards: Shards): OwedJob[] {
    return this.sql.all(`SELECT * FROM jobs WHERE ${ON_SHARDS} ORDER BY id`, shardValues(shards));
  }

  remove(id: number): void {
    this.sql.run('DELETE FROM jobs WHERE id = :id', { id });
  }
}

export const jobTable = ({ sql }: { sql: Sql }) => new Jobs(sql);
