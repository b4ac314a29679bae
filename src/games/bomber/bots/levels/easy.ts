import type { Seat } from '../../../kit/game.ts';
import type { Random } from '../../../kit/random.ts';
import { BREAKABLE, SOLID } from '../../board/cell.ts';
import { distance, HEADINGS, type Heading, NOWHERE, neighbour, type Tile } from '../../board/grid.ts';
import { canAct } from '../../rules/legal.ts';
import { traceBlast } from '../../stages/blasts.ts';
import { DETONATE, NEEDLE, NO_ACTION, type OrderCode, orderCode, STAY } from '../../state/order-code.ts';
import { cellAt, type Position, playerAt } from '../../state/position.ts';
import { dropAndRun, isTaken, type Region, routeToSafety, safeRegion, survives } from '../tactics/cover.ts';
import { nearestEnemy } from '../tactics/enemies.ts';
import { follow } from '../tactics/route.ts';
import { safeStrikes } from '../tactics/strikes.ts';

const BOMB_ONE_STEP_IN = 7;
/** A match for a crown is short, so there it is quicker to drop a bomb that would break a crate. */
const AIMED_BOMB_ONE_STEP_IN = 2;
const STRIKE_ONE_STEP_IN = 6;
/** More often would cost a newcomer too many matches, since they make for the crown too. */
const STRIKE_CROWN_ONE_STEP_IN = 3;

/** The wanderer: a random walk that leans towards the action, with a bomb now and then. */
export function easyOrder(position: Position, seat: Seat, random: Random): OrderCode {
  const me = playerAt(position, seat);
  if (me.trapped) return canAct(position, me, NEEDLE) ? orderCode(NEEDLE) : STAY;

  const isSafe = safeRegion(position, turnsOfWarning(position));
  if (!isSafe(me.tile)) return follow(position, routeToSafety(position, seat, isSafe) ?? []);

  const detonation = orderCode(DETONATE);
  if (canAct(position, me, DETONATE) && survives(position, seat, detonation)) return detonation;

  function strike(isTarget: Region, oneStepIn: number): OrderCode | undefined {
    const strikes = safeStrikes(position, seat, isTarget);
    return strikes.length > 0 && random.below(oneStepIn) === 0 ? random.pick(strikes).order : undefined;
  }
  // Even it can hit someone who sits on the crown. Otherwise it aims badly: at any tile that the enemy could walk to.
  const { grid, rules, crown } = position;
  const enemy = nearestEnemy(position, seat);
  const isCrownHeld = rules.hitPoints > 0 && enemy?.tile === crown;
  return (
    (isCrownHeld ? strike((tile) => tile === crown, STRIKE_CROWN_ONE_STEP_IN) : undefined) ??
    (enemy && strike((tile) => distance(grid, tile, enemy.tile) <= rules.steps, STRIKE_ONE_STEP_IN)) ??
    bomb(position, seat, random) ??
    wander(position, seat, isSafe, random)
  );
}

function bomb(position: Position, seat: Seat, random: Random): OrderCode | undefined {
  const { tile, reach, inHand, capacity } = playerAt(position, seat);
  const isTarget = (hit: Tile) => cellAt(position, hit) & BREAKABLE;
  const isAimed =
    position.crown !== NOWHERE && inHand === capacity && traceBlast(position, tile, reach).some(isTarget);
  return random.below(isAimed ? AIMED_BOMB_ONE_STEP_IN : BOMB_ONE_STEP_IN) === 0
    ? dropAndRun(position, seat)
    : undefined;
}

/** It minds a blast only when that is near: minding a fresh bomb would make it timid. */
function turnsOfWarning({ players, rules }: Position): number {
  const turnsToOutrun = Math.ceil((Math.max(...players.map(({ reach }) => reach)) + 2) / rules.steps);
  return Math.min(rules.fuse - 1, turnsToOutrun);
}

/** A step to a safe neighbour. One nearer the crown is four times as likely; without a crown, one nearer the enemy is twice. */
function wander(position: Position, seat: Seat, isSafe: Region, random: Random): OrderCode {
  const { grid, crown } = position;
  const { tile } = playerAt(position, seat);
  const action = crown === NOWHERE ? (nearestEnemy(position, seat)?.tile ?? tile) : crown;
  const ahead = (heading: Heading) => neighbour(grid, tile, heading);
  const open = HEADINGS.filter((heading) => {
    const next = ahead(heading);
    return !(cellAt(position, next) & SOLID) && isSafe(next) && !isTaken(position, seat, next);
  });
  const nearer = open.filter(
    (heading) => distance(grid, ahead(heading), action) < distance(grid, tile, action),
  );
  const lean = crown === NOWHERE ? nearer : [...nearer, ...nearer, ...nearer];
  return open.length > 0 ? orderCode(NO_ACTION, random.pick([...open, ...lean])) : STAY;
}
