import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import type { Random } from '../../../kit/random.ts';
import type { OrderCode } from '../../state/order-code.ts';
import type { Position } from '../../state/position.ts';
import { Lookahead } from '../search/lookahead.ts';
import { safestOrders, sensibleOrders } from '../search/options.ts';
import { TreeNode } from '../search/tree.ts';
import { nearestEnemy } from '../tactics/enemies.ts';

/** The full budget. Where hits score, a turn is mostly a guess: it seldom stops early, and depth gains little. */
const fullNodes = ({ rules }: Position) => (rules.hitPoints > 0 ? 12_000 : 40_000);

/** The shares of the budget at which it looks up, and stops if the choice or the match is settled. */
const PAUSES = [1 / 8, 1 / 4, 1 / 2, 1];
const CLEAR_GAP = 0.1;
const ALL_BUT_DECIDED = 0.9;

/** Grows a tree of payoff matrices against the nearest enemy, and draws an order from the best mix at its root. */
export function expertOrder(
  position: Position,
  seat: Seat,
  random: Random,
  nodes = fullNodes(position),
): OrderCode {
  const look = new Lookahead();
  const rival = nearestEnemy(position, seat)?.seat;
  const orders = safestOrders(look, position, seat, sensibleOrders(look, position, seat), rival);
  if (orders.length === 1) return at(orders, 0);

  const root = new TreeNode(look, position, seat, orders);
  for (const share of PAUSES) {
    while (look.nodes < share * nodes && root.deepen());
    root.matrix.solve(100);
    const [best = 0, second = 0] = root.matrix.mine.earnings.toSorted((a, b) => b - a);
    if (best - second > CLEAR_GAP * (1 - share) || Math.abs(best) > ALL_BUT_DECIDED) break;
  }
  return at(orders, root.matrix.mine.draw(random));
}
