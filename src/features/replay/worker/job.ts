import type { Seat } from '../../../games/game.ts';
import type { MatchRecord } from '../../../match/record.ts';
import type { KeyTurn } from '../review.ts';

/** Does the slow work on finished matches, away from everyone's taps. */
export interface ReplayWorker {
  /** Whether its queue is full. */
  isBusy(): boolean;
  /** An animated GIF. */
  replay(job: ReplayJob): Promise<Buffer>;
  review(job: ReplayJob): Promise<KeyTurn[]>;
}

export interface ReplayJob {
  readonly record: MatchRecord;
  readonly marks: readonly string[];
  /** The seat of whoever asked, if they played. */
  readonly reader?: Seat;
}
