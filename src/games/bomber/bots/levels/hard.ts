import { best } from '../../../kit/choose.ts';
import type { Seat } from '../../../kit/game.ts';
import type { Random } from '../../../kit/random.ts';
import { distance } from '../../board/grid.ts';
import { onlyOrder, withBomb } from '../../rules/engine.ts';
import { legalCodes } from '../../rules/legal.ts';
import { isOver } from '../../rules/outcome.ts';
import { canDrop } from '../../stages/bombs.ts';
import { firstHit } from '../../stages/danger.ts';
import { actionOf, NO_ACTION, type OrderCode, STAY } from '../../state/order-code.ts';
import { isPlaying, type Position, playerAt } from '../../state/position.ts';
import { Lookahead } from '../search/lookahead.ts';
import { safestOrders, sensibleOrders } from '../search/options.ts';
import { advantage, isInPeril } from '../search/worth.ts';
import { coverFor, routeToSafety } from '../tactics/cover.ts';
import { isWithinReach, nearestEnemy } from '../tactics/enemies.ts';
import { normalOrder } from './normal.ts';

/** Points of chance added to each order's worth: enough to settle ties, and after a bump, to vary its play. */
const WHIM = 0.01;
const WHIM_AFTER_BUMP = 1;

/** The survivor: of the orders that leave a way out after the others' worst, the one that is worth most. */
export function hardOrder(position: Position, seat: Seat, random: Random): OrderCode {
  const look = new Lookahead();
  const { weights } = look.analyse(position);
  const pipeline = position.players.map((each) =>
    isPlaying(each) ? normalOrder(position, each.seat, random) : STAY,
  );
  const expected = expectedOrders(look, position, seat, pipeline);
  const whim = playerAt(position, seat).bumped ? WHIM_AFTER_BUMP : expected.length > 1 ? weights.whim : WHIM;
  const setsTraps = weights.trap > 0 && expected.length > 1;

  function rate(order: OrderCode): number {
    let total = 0;
    for (const { orders, chance } of expected) {
      const after = look.play(position, orders.with(seat, order));
      total += chance * (advantage(look, after, seat) + menace(look, after, seat));
    }
    if (setsTraps && setsTrap(look, look.play(position, pipeline.with(seat, order)), seat, random))
      total += weights.trap;
    if (mustRaceForCover(look, position, seat, order)) total -= weights.raceForCover;
    return total + (order === pipeline[seat] ? weights.pipeline : 0) + whim * random.fraction();
  }

  return best(candidates(look, position, seat), rate);
}

/** Where spikes watch the crown no tile near it is ever sure, so there it weighs every walk instead of keeping away. */
function candidates(look: Lookahead, position: Position, seat: Seat): OrderCode[] {
  const { hitPoints, mostSticks } = position.rules;
  const sensible = sensibleOrders(look, position, seat);
  const safest = safestOrders(look, position, seat, sensible);
  const fightsOnSpikes = hitPoints > 0 && mostSticks === 0;
  return sensible.filter(
    (order) => safest.includes(order) || (fightsOnSpikes && actionOf(order) === NO_ACTION),
  );
}

/** It expects of the others what Normal would play, but an enemy close by may sit on the crown, or play anything sensible. */
function expectedOrders(look: Lookahead, position: Position, seat: Seat, pipeline: readonly OrderCode[]) {
  const enemy = nearestEnemy(position, seat);
  if (!enemy || !isWithinReach(position, seat, enemy)) return [{ orders: pipeline, chance: 1 }];
  const { surprise, sitting } = look.analyse(position).weights;
  const surprises = sensibleOrders(look, position, enemy.seat).map((order, _, all) => ({
    orders: pipeline.with(enemy.seat, order),
    chance: surprise / all.length,
  }));
  if (sitting === 0 || enemy.tile !== position.crown)
    return [{ orders: pipeline, chance: 1 - surprise }, ...surprises];
  return [
    { orders: pipeline, chance: 1 - surprise - sitting },
    { orders: pipeline.with(enemy.seat, STAY), chance: sitting },
    ...surprises,
  ];
}

/** The worth of being close to the nearest enemy, and of standing where a bomb would all but shut them in. */
function menace(look: Lookahead, position: Position, seat: Seat): number {
  const me = playerAt(position, seat);
  const enemy = nearestEnemy(position, seat);
  if (!enemy || !isPlaying(me)) return 0;
  const { weights } = look.analyse(position);
  const tightness = (board: Position) => 1 / (1 + look.analyse(board).exits(enemy.tile));
  const squeeze =
    weights.menace > 0 && canDrop(position, me)
      ? tightness(withBomb(position, seat)) - tightness(position)
      : 0;
  return weights.menace * squeeze - weights.stalking * distance(position.grid, me.tile, enemy.tile);
}

/** The escape search knows of no other players, yet one who runs for the same cover can bar it to the end. */
function mustRaceForCover(look: Lookahead, position: Position, seat: Seat, order: OrderCode): boolean {
  if (!position.rules.bumping) return false;
  const after = look.play(position, onlyOrder(position, seat, order));
  const me = playerAt(after, seat);
  if (isOver(after) || !isPlaying(me) || firstHit(look.analyse(after).danger, me.tile) === 0) return false;
  return routeToSafety(after, seat, coverFor(after, seat, position.rules.steps)) === undefined;
}

/** Whether some order now would leave the nearest enemy no way out, if they keep to the pipeline. */
function setsTrap(look: Lookahead, position: Position, seat: Seat, random: Random): boolean {
  const enemy = nearestEnemy(position, seat);
  if (!enemy || isOver(position) || !isWithinReach(position, seat, enemy)) return false;
  const orders = onlyOrder(position, enemy.seat, normalOrder(position, enemy.seat, random));
  return legalCodes(position, seat).some((order) => {
    const after = look.play(position, orders.with(seat, order));
    return isInPeril(look, after, enemy.seat) && !isInPeril(look, after, seat);
  });
}
