import type { Bots } from '../../game.ts';
import { printOrder } from '../state/order-code.ts';
import { type Position, view } from '../state/position.ts';
import { classicExpert, classicHard } from './classic/levels.ts';
import { easyOrder } from './levels/easy.ts';
import { expertOrder } from './levels/expert.ts';
import { hardOrder } from './levels/hard.ts';
import { normalOrder } from './levels/normal.ts';
import { critique } from './review/critique.ts';

const LEVELS = { easy: easyOrder, normal: normalOrder, hard: hardOrder, expert: expertOrder };
const BY_METHOD = { tables: LEVELS, beam: { ...LEVELS, hard: classicHard, expert: classicExpert } };

/** The bots of Bomber, Classic and Bubbles. */
export const bots: Omit<Bots<Position>, 'botRatings'> = {
  // Taking the view again means that no caller can show a bot what the crates hide.
  chooseOrder: (level, position, seat, random, nodes) =>
    printOrder(BY_METHOD[position.rules.botMethod][level](view(position), seat, random, nodes)),
  critique,
};
