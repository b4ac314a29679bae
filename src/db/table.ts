import type { Row, Sql } from './sql.ts';

const asValues = (row: object) =>
  Object.values(row).map((value) => (typeof value === 'boolean' ? +value : value));

/** What a table can be asked with no SQL of its own. The keys of `Item` are columns, and `where` is by equality. */
export function tableOf<Item extends object>(sql: Sql, name: string) {
  type Where = { [Column in keyof Item]?: Item[Column] | null };
  const rowsWith = (where: Where) => `FROM ${name} WHERE ${Object.keys(where).join(' = ? AND ')} = ?`;
  const insert = (verb: string, item: Item) =>
    sql.run(
      `${verb} INTO ${name} (${Object.keys(item)}) VALUES (${Object.keys(item).fill('?')})`,
      asValues(item),
    );
  return {
    find: (where: Where) => sql.first<Row<Item>>(`SELECT * ${rowsWith(where)}`, asValues(where)),
    has: (where: Where) => !!sql.first(`SELECT 1 ${rowsWith(where)}`, asValues(where)),
    all: (where: Where, order = 'NULL') =>
      sql.all<Row<Item>>(`SELECT * ${rowsWith(where)} ORDER BY ${order}`, asValues(where)),
    /** Returns whether it was new. If not, the row with its key stays as it is. */
    add: (item: Item) => insert('INSERT OR IGNORE', item).changes > 0,
    /** In place of any row with its key. */
    save: (item: Item) => void insert('INSERT OR REPLACE', item),
    remove: (where: Where) => void sql.run(`DELETE ${rowsWith(where)}`, asValues(where)),
  };
}
