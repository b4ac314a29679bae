import type { Fault } from '../db/faults.ts';

interface OnShard {
  readonly id: number;
  readonly shardKey: number;
}

export type Milestone = 'opened' | 'paused' | 'ended';

/**
 * What has happened in the store. Most are emitted inside a transaction, which may yet fail, so a listener
 * only schedules a look at the database. Upkeep finds whatever another process has made due.
 */
export interface Changes {
  messageBehind: [message: OnShard];
  botsDue: [match: OnShard];
  milestone: [matchId: number, milestone: Milestone];
  fault: [fault: Fault];
  /** The rules cannot read it or play it, so it must be set aside. */
  matchBroken: [matchId: number, cause: unknown];
  valueUnreadable: [column: string];
}
