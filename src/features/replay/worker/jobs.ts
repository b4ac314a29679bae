import type { Seat } from '../../../games/kit/game.ts';
import { findGame } from '../../../games/list.ts';
import { drawReplay } from '../../../games/pictures.ts';
import { type MatchRecord, replay } from '../../../match/record.ts';
import { findKeyTurns, type KeyTurn } from '../rules/key-turns.ts';

export interface ReplayJob {
  readonly record: MatchRecord;
  readonly marks: readonly string[];
  /** By seat, for a picture that has room for them. */
  readonly names?: readonly string[];
  /** The seat of whoever asked, if they played. */
  readonly reader?: Seat;
}

export const JOBS = {
  /** An animated GIF. */
  replay({ record, marks, names }: ReplayJob): Buffer {
    return drawReplay(
      findGame(record.game, record.rulesVersion),
      replay(record).map(({ view, events }) => ({ view, events, marks, names })),
    );
  },

  review: ({ record, reader }: ReplayJob): KeyTurn[] => findKeyTurns(record, reader),
};
