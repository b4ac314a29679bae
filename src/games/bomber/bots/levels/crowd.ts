import { ranked } from '../../../kit/choose.ts';
import type { Level, Seat } from '../../../kit/game.ts';
import type { Random } from '../../../kit/random.ts';
import { BREAKABLE } from '../../board/cell.ts';
import { distance, type Tile } from '../../board/grid.ts';
import { stepsFrom } from '../../board/steps.ts';
import { destinationOf, legalCodes, pathOf } from '../../rules/legal.ts';
import { traceBlast } from '../../stages/blasts.ts';
import { type Danger, dangerMap, isHitAt } from '../../stages/danger.ts';
import { traceThrow } from '../../stages/sticks.ts';
import { actionOf, DROP, NO_ACTION, type OrderCode, STAY, THROW } from '../../state/order-code.ts';
import {
  cellAt,
  enemiesOf,
  hillOf,
  isOnHill,
  type Player,
  type Position,
  playerAt,
} from '../../state/position.ts';
import { survives } from '../tactics/cover.ts';

/**
 * `whim` is the most points that chance adds to an order's worth, `fear` what it thinks being hit costs, and `throws`
 * the share of turns in which it thinks of its dynamite.
 */
const EASY = { whim: 1.5, fear: 0, throws: 0.25 };
const NORMAL = { whim: 0.4, fear: 1, throws: 1 };
const STEP_FROM_HILL = 0.2;
const STICK = 0.6;
/** A bomb gives two turns' warning, so it seldom hits those who are in its line now. */
const BOMB_IN_LINE = 0.15;
/** Enemies further off can neither hit nor be hit this turn, chains apart. */
const NEAR = 5;

/** Party's bots. A crowd is too large to search, so each order is priced against where the others may end the turn. */
export function crowdOrder(level: Level, position: Position, seat: Seat, random: Random): OrderCode {
  const { whim, fear, throws } = level === 'easy' ? EASY : NORMAL;
  const { grid, rules } = position;
  const me = playerAt(position, seat);
  const danger = dangerMap(position);
  const near = enemiesOf(position, seat).filter(({ tile }) => distance(grid, tile, me.tile) <= NEAR);
  const stepsToHill = stepsFrom(position, hillOf(position));
  const crowd = new Map<Tile, number>();
  for (const enemy of near.filter(({ shield }) => shield === 0))
    for (const [tile, chance] of likelyEnds(position, enemy, danger, stepsToHill))
      crowd.set(tile, (crowd.get(tile) ?? 0) + chance);
  const caughtIn = (tiles: readonly Tile[]) => tiles.reduce((sum, tile) => sum + (crowd.get(tile) ?? 0), 0);
  const cratesIn = (tiles: readonly Tile[]) =>
    tiles.filter((tile) => cellAt(position, tile) & BREAKABLE).length;

  function worthOfTile(tile: Tile): number {
    const throwers = near.filter(
      (enemy) => enemy.sticks > 0 && [1, 2, 3].includes(distance(grid, enemy.tile, tile)),
    );
    const risk = me.shield > 0 ? 0 : 1 - (tile === me.tile ? 0.7 : 0.85) ** throwers.length;
    const place = isOnHill(position, tile) ? 1 - risk : -STEP_FROM_HILL * (stepsToHill.get(tile) ?? 0);
    return place - fear * risk;
  }

  function worthOfAction(order: OrderCode): number {
    if (actionOf(order) === DROP) {
      const tiles = traceBlast(position, me.tile, me.reach);
      return BOMB_IN_LINE * caughtIn(tiles) + (STICK / 2) * cratesIn(tiles);
    }
    if (actionOf(order) !== THROW) return 0;
    const tiles = traceThrow(position, me, order).blasted;
    const caught = caughtIn(tiles);
    if (caught === 0 && cratesIn(tiles) === 0) return -whim - STICK;
    return rules.hitPoints * caught + STICK * (Math.min(1, cratesIn(tiles)) - 1);
  }

  function worth(order: OrderCode): number {
    const path = pathOf(position, seat, order).slice(1);
    const isBarred = near.some(({ tile }) => path.includes(tile));
    const end = isBarred ? me.tile : destinationOf(position, seat, order);
    const bump = isBarred ? whim + (isHitAt(danger, 0, me.tile) ? rules.hitPoints : 0) : 0;
    return worthOfTile(end) + worthOfAction(order) - bump + whim * random.fraction();
  }

  const mayThrow = random.fraction() < throws;
  const allowed = legalCodes(position, seat).filter((order) => mayThrow || actionOf(order) !== THROW);
  const orders = ranked(allowed, worth);
  return orders.find((order) => survives(position, seat, order)) ?? orders[0] ?? STAY;
}

/** The chance that the enemy ends the turn on each tile. A thrower stands still, and walkers make for the hill. */
function likelyEnds(
  position: Position,
  enemy: Readonly<Player>,
  danger: Danger,
  stepsToHill: ReadonlyMap<Tile, number>,
): [Tile, number][] {
  const walks = legalCodes(position, enemy.seat).filter((order) => actionOf(order) === NO_ACTION);
  const ends = [...new Set(walks.map((order) => destinationOf(position, enemy.seat, order)))].filter(
    (tile) => !isHitAt(danger, 0, tile),
  );
  const pull = (tile: Tile) => 0.5 ** (stepsToHill.get(tile) ?? 0);
  const others = ends.filter((tile) => tile !== enemy.tile);
  const stays = others.length === ends.length ? 0 : enemy.sticks > 0 ? 0.55 : 0.3;
  const total = others.reduce((sum, tile) => sum + pull(tile), 0);
  return [
    [enemy.tile, stays],
    ...others.map((tile): [Tile, number] => [tile, ((1 - stays) * pull(tile)) / total]),
  ];
}
