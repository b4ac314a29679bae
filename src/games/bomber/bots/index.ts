import type { Bots } from '../../game.ts';
import { printOrder } from '../order-code.ts';
import type { Position } from '../position.ts';
import { easyOrder } from './easy.ts';
import { expertOrder } from './expert.ts';
import { hardOrder } from './hard.ts';
import { normalOrder } from './normal.ts';

const LEVELS = { easy: easyOrder, normal: normalOrder, hard: hardOrder, expert: expertOrder };

/** The bots of Bomber, Classic and Bubbles. */
export const bots: Bots<Position> = {
  chooseOrder: (level, view, seat, random, nodes) => printOrder(LEVELS[level](view, seat, random, nodes)),
  critique: () => undefined,
};
