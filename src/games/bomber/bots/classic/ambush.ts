import type { Seat } from '../../../kit/game.ts';
import type { OrderCode } from '../../state/order-code.ts';
import { enemiesOf, playerAt } from '../../state/position.ts';
import { Branch } from './branch.ts';
import { canFollowUp, forces } from './forcing.ts';
import type { Forecast } from './forecast.ts';
import { SEARCH } from './weights.ts';

/**
 * For each order, the chance that an enemy walks into a sure trap, if they look one turn ahead and pick any reply
 * that seems safe. It tries longer traps until the node count reaches `nodes`.
 */
export function ambushOdds(start: Forecast, seat: Seat, orders: readonly OrderCode[], nodes: number) {
  const { terrain } = start;
  const root = new Branch(start);
  const { tile } = playerAt(terrain.position, seat);
  const moves = root.moves(seat, tile, 0).filter(({ order }) => orders.includes(order));
  const untried = new Set(
    enemiesOf(terrain.position, seat).flatMap((enemy) => {
      const replies = root
        .moves(enemy.seat, enemy.tile, 0)
        .filter((reply) => forces({ enemy: seat, aim: 'survive', turns: 1, nodes }, root, reply, tile, 0));
      return replies.flatMap((reply) => moves.map((move) => ({ move, reply, chance: 1 / replies.length })));
    }),
  );

  const odds = new Map<OrderCode, number>();
  for (let turns = 2; turns <= SEARCH.ambushTurns; turns++) {
    for (const pair of untried) {
      if (terrain.nodes > nodes) return odds;
      const { move, reply, chance } = pair;
      const after = root.after([move, reply], 0);
      if (!canFollowUp({ enemy: reply.seat, aim: 'trap', turns, nodes }, after, move, reply, 0)) continue;
      odds.set(move.order, (odds.get(move.order) ?? 0) + chance);
      untried.delete(pair);
    }
  }
  return odds;
}
