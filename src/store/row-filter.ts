import type { EventEmitter } from 'node:events';
import type { Changes, RowKind } from '../match/changes.ts';

/**
 * A filter that keeps from their readers the rows that hold a game, a pace or the like which this release does not
 * know. It reports each once, to be set aside.
 */
export function readableRows<Column extends string>(
  kind: RowKind,
  known: Record<Column, readonly string[]>,
  changes: EventEmitter<Changes>,
): (row: { id: number } & Record<Column, string>) => boolean {
  const columns = Object.keys(known) as Column[];
  const reported = new Set<number>();
  return (row) => {
    const column = columns.find((each) => !known[each].includes(row[each]));
    if (column && !reported.has(row.id)) {
      reported.add(row.id);
      changes.emit('rowUnreadable', kind, row.id, new Error(`Unknown ${column}: ${row[column]}`));
    }
    return !column;
  };
}
