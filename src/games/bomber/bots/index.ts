import type { Bots, Seat } from '../../kit/game.ts';
import { printOrder } from '../state/order-code.ts';
import { enemiesOf, type Position, view } from '../state/position.ts';
import { classicExpert, classicHard } from './classic/levels.ts';
import { easyOrder } from './levels/easy.ts';
import { expertOrder } from './levels/expert.ts';
import { hardOrder } from './levels/hard.ts';
import { normalOrder } from './levels/normal.ts';
import { critique } from './review/critique.ts';

const LEVELS = { easy: easyOrder, normal: normalOrder, hard: hardOrder, expert: expertOrder };
const BY_METHOD = { tables: LEVELS, beam: { ...LEVELS, hard: classicHard, expert: classicExpert } };

/** A search weighs a player against their enemies, so it has nothing to say of one who is alone. */
const hasEnemy = (position: Position, seat: Seat) => enemiesOf(position, seat).length > 0;

/** The bots of Bomber, Classic and Bubbles. */
export const bots: Omit<Bots<Position>, 'botRatings'> = {
  chooseOrder(level, position, seat, random, nodes) {
    const choose = hasEnemy(position, seat) ? BY_METHOD[position.rules.botMethod][level] : normalOrder;
    // Taking the view again means that no caller can show a bot what the crates hide.
    return printOrder(choose(view(position), seat, random, nodes));
  },
  critique: (position, seat, orders) =>
    hasEnemy(position, seat) ? critique(position, seat, orders) : undefined,
};
