import { findGame } from '../../../games/list.ts';
import { drawReplay } from '../../../games/pictures.ts';
import { replay } from '../../../match/record.ts';
import { findKeyTurns, type KeyTurn } from '../review.ts';
import type { ReplayJob } from './job.ts';

export const JOBS = {
  replay({ record, marks }: ReplayJob): Buffer {
    return drawReplay(
      findGame(record.game, record.rulesVersion),
      replay(record).map(({ view, events }) => ({ view, events, marks })),
    );
  },

  review: ({ record, reader }: ReplayJob): KeyTurn[] => findKeyTurns(record, reader),
};
