import { best } from '../../../kit/choose.ts';
import { BREAKABLE } from '../../board/cell.ts';
import { distance, type Tile } from '../../board/grid.ts';
import { destinationOf, legalCodes, pathOf } from '../../rules/legal.ts';
import { actionOf, NO_ACTION, type OrderCode } from '../../state/order-code.ts';
import { cellAt, type Player } from '../../state/position.ts';
import { isTaken, routeToSafety, safeRegion } from '../tactics/cover.ts';
import { findRoute, follow } from '../tactics/route.ts';
import { canStrike, safeStrikes, tilesStruck } from '../tactics/strikes.ts';
import type { Situation } from './habit.ts';

/** How often Normal takes a chance to strike. More would slaughter a newcomer, who is easy to read. */
const STRIKE_CHANCE = 0.65;
const KEEN_STRIKE_CHANCE = 0.95;
/** How often it gives up a plan that a strike at its own tile would punish, and one that only a good guess would. */
const SIDESTEP_CHANCE = 0.63;
const FAR_SIDESTEP_CHANCE = 0.1;
const BOLD_SIDESTEP_CHANCE = 0.4;

/** Where players have needles to spare, a trap is cheap on both sides, so it strikes more and dodges less. */
const isBold = ({ position }: Situation) => position.rules.mostNeedles > 1;

/** Guesses where the enemy will end the turn, and strikes there if it can: best of all, at a crate too. */
export function strike(situation: Situation): OrderCode | undefined {
  const { position, me, enemy, random } = situation;
  if (!enemy || position.rules.hitPoints === 0 || !canStrike(position, me) || enemy.trapped) return undefined;
  const guess = guessTile(situation, enemy);
  const isKeen = guess === position.crown || isBold(situation);
  if (random.fraction() > (isKeen ? KEEN_STRIKE_CHANCE : STRIKE_CHANCE)) return undefined;
  const strikes = random
    .shuffled(safeStrikes(position, me.seat))
    .filter(({ tiles }) => tiles.includes(guess));
  if (strikes.length === 0) return undefined;
  return best(strikes, ({ tiles }) => tiles.filter((tile) => cellAt(position, tile) & BREAKABLE).length)
    .order;
}

/** It expects an enemy to flee a blast that is due. Otherwise they stand still, or make for the crown. */
function guessTile({ position, isSafe, headings, random }: Situation, enemy: Readonly<Player>): Tile {
  const canStay = safeRegion(position, 1)(enemy.tile);
  if (canStay && random.below(2) === 0) return enemy.tile;
  const route = canStay
    ? findRoute(position, enemy.tile, { isGoal: (tile) => tile === position.crown, headings })
    : routeToSafety(position, enemy.seat, isSafe, headings);
  return destinationOf(position, enemy.seat, follow(position, route ?? []));
}

/** Now and then, a walk to take in place of an order that ends where the enemy could strike. It does risk
 * that to drive them off the crown. */
export function sidestep(situation: Situation, planned: OrderCode): OrderCode | undefined {
  const { position, me, enemy, isSafe, random } = situation;
  if (!enemy || position.rules.hitPoints === 0) return undefined;
  const isDrivingOff =
    enemy.tile === position.crown && tilesStruck(position, me, planned).includes(enemy.tile);
  if (isDrivingOff) return undefined;
  const end = destinationOf(position, me.seat, planned);
  const aimedAt = safeStrikes(position, enemy.seat, (tile) => tile === end).flatMap(({ tiles }) => tiles);
  const nearChance = isBold(situation) ? BOLD_SIDESTEP_CHANCE : SIDESTEP_CHANCE;
  const chance = aimedAt.includes(me.tile) ? nearChance : FAR_SIDESTEP_CHANCE;
  if (aimedAt.length === 0 || random.fraction() > chance) return undefined;

  const endOf = (order: OrderCode) => destinationOf(position, me.seat, order);
  const walks = legalCodes(position, me.seat).filter(
    (order) =>
      actionOf(order) === NO_ACTION &&
      isSafe(endOf(order)) &&
      ![end, me.tile].includes(endOf(order)) &&
      !pathOf(position, me.seat, order).some((tile) => isTaken(position, me.seat, tile)),
  );
  if (walks.length === 0) return undefined;
  const exposure = (tile: Tile) => aimedAt.filter((each) => each === tile).length;
  return best(
    walks,
    (order) =>
      random.fraction() - exposure(endOf(order)) - distance(position.grid, endOf(order), position.crown) / 4,
  );
}
