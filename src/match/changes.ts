import type { Fault } from '../db/faults.ts';

interface OnShard {
  readonly id: number;
  readonly shardKey: number;
}

export type RowKind = 'match' | 'wait' | 'tournament';

export type Milestone = 'opened' | 'paused' | 'ended';

/**
 * What has happened in the store. Most are emitted inside a transaction, which may yet fail, so a listener
 * only schedules a look at the database. Upkeep finds whatever another process has made due.
 */
export interface Changes {
  messageBehind: [board: OnShard];
  botsDue: [match: OnShard];
  milestone: [matchId: number, milestone: Milestone];
  fault: [fault: Fault];
  /** A read has found a row that must be set aside. */
  rowUnreadable: [kind: RowKind, id: number, cause: unknown];
  valueUnreadable: [column: string];
}
