import type Database from 'better-sqlite3';
import type { ZodType } from 'zod';

/** A record as SQLite holds it, with 0 and 1 for its booleans. */
export type Row<T> = { [Key in keyof T]: T[Key] extends boolean ? number : T[Key] };

/** Work that yields wherever its transaction may end. A step is about as much as erasing one match. */
export type Steps = Generator<void, void, void>;

export const ROWS_A_STEP = 25;

/** Runs statements with named parameters, preparing each only once. */
export class Sql {
  private readonly statements = new Map<string, Database.Statement>();

  constructor(
    private readonly database: Database.Database,
    private readonly patiently: <T>(attempt: () => T) => T,
    private readonly onUnreadable: (column: string) => void,
  ) {}

  run(text: string, values: object): Database.RunResult {
    return this.execute(text, (statement) => statement.run(values));
  }

  /** Runs a DELETE, or an UPDATE after which a row no longer matches, a few rows at a time. */
  *runInSteps(text: string, values: object): Steps {
    while (this.run(`${text} LIMIT ${ROWS_A_STEP}`, values).changes === ROWS_A_STEP) yield;
  }

  /** The keys of `values` are columns. */
  insert(table: string, values: object): number {
    const columns = Object.keys(values);
    const text = `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;
    return Number(this.run(text, Object.values(values)).lastInsertRowid);
  }

  update(table: string, values: object, where: object): void {
    const equal = (row: object) => Object.keys(row).map((column) => `${column} = ?`);
    this.run(`UPDATE ${table} SET ${equal(values).join()} WHERE ${equal(where).join(' AND ')}`, [
      ...Object.values(values),
      ...Object.values(where),
    ]);
  }

  /** For several reads that must agree, whatever another process writes meanwhile. */
  snapshot<T>(read: () => T): T {
    return this.database.inTransaction ? read() : this.patiently(this.database.transaction(read));
  }

  first<T>(text: string, values: object): T | undefined {
    return this.execute(text, (statement) => statement.get(values) as T | undefined);
  }

  all<T>(text: string, values: object): T[] {
    return this.execute(text, (statement) => statement.all(values) as T[]);
  }

  /** The first column of each row. */
  column<T>(text: string, values: object): T[] {
    return this.execute(text, (statement) => statement.pluck().all(values) as T[]);
  }

  /** The answer to a `count` or a `sum`. */
  number(text: string, values: object): number {
    return Number(this.execute(text, (statement) => statement.pluck().get(values)));
  }

  /** The value in a JSON column; or nothing if it cannot be read, so that one bad row stops no list. */
  json<T>(column: string, text: string, schema: ZodType<T>): T | undefined {
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      this.onUnreadable(column);
      return undefined;
    }
  }

  private execute<T>(text: string, use: (statement: Database.Statement) => T): T {
    return this.patiently(() => use(this.statements.get(text) ?? this.prepare(text)));
  }

  private prepare(text: string): Database.Statement {
    const statement = this.database.prepare(text);
    this.statements.set(text, statement);
    return statement;
  }
}
