import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import type { Random } from '../../../kit/random.ts';
import { actionOf, DROP, type OrderCode } from '../../state/order-code.ts';
import { enemiesOf, type Position } from '../../state/position.ts';
import { bestLine, type Task } from './beam.ts';
import { ambushOdds, pruneOrders } from './forcing.ts';
import { Forecast, standingOf } from './forecast.ts';
import { squeeze } from './hunt.ts';
import { Race } from './race.ts';
import { SEARCH, WEIGHTS } from './weights.ts';

/** Hard thinks on the main thread, so it must be done within a few milliseconds. */
const HARD_NODES = 5000;
const EXPERT_NODES = 80_000;
/** Settles ties by chance, so that a map does not always get the same match. */
const WHIM = 0.001;
/** Enough to outweigh chance, so that no bomb is dropped for nothing. */
const BOMB_COST = 0.005;

export function classicHard(position: Position, seat: Seat, random: Random): OrderCode {
  return classicExpert(position, seat, random, HARD_NODES);
}

/** Settles life and death first. Then it guesses each enemy's plan, and starts on the best plan against those. */
export function classicExpert(
  position: Position,
  seat: Seat,
  random: Random,
  nodes = EXPERT_NODES,
): OrderCode {
  const start = Forecast.of(position);
  const orders = pruneOrders(start, seat, nodes * SEARCH.forceShare);
  if (orders.length === 1) return at(orders, 0);
  const fightWorth = weighFight(start, seat, orders, nodes);
  const openings = new Map(orders.map((order) => [order, fightWorth(order) + WHIM * random.fraction()]));

  let expected = start;
  const courses = position.players.map(({ tile }) => ({ from: tile, to: tile }));
  function plan(planner: Seat, task: Task): OrderCode {
    const others = enemiesOf(position, planner).map((enemy) => at(courses, enemy.seat));
    const line = bestLine(new Race(expected, planner, standingOf(start, planner), others), task);
    expected = line.plan.forecast;
    at(courses, planner).to = line.tile;
    return line.first;
  }

  const enemies = enemiesOf(position, seat);
  for (const enemy of enemies)
    plan(enemy.seat, { turns: SEARCH.guessTurns, nodes: (nodes * SEARCH.guessShare) / enemies.length });
  return plan(seat, { turns: SEARCH.planTurns, nodes: nodes - start.terrain.nodes, openings });
}

/** What each order is worth apart from the race for crates. Once that is lost, only a knockout counts. */
function weighFight(start: Forecast, seat: Seat, orders: readonly OrderCode[], nodes: number) {
  const { isWon, isLost } = standingOf(start, seat);
  const limit = isLost ? nodes * SEARCH.huntShare : start.terrain.nodes + nodes * SEARCH.ambushShare;
  const odds = isWon ? undefined : ambushOdds(start, seat, orders, limit);
  const knockout = isLost ? WEIGHTS.lastHope : WEIGHTS.knockout;
  const bombWorth = (isLost ? WEIGHTS.squeeze * squeeze(start, seat) : 0) - BOMB_COST;
  return (order: OrderCode) =>
    knockout * (odds?.get(order) ?? 0) + (actionOf(order) === DROP ? bombWorth : 0);
}
