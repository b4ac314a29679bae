import type { Seat } from '../../../kit/game.ts';
import type { Random } from '../../../kit/random.ts';
import { ANY_ITEM, BOX, BREAKABLE, SPIKES } from '../../board/cell.ts';
import { HEADINGS, NOWHERE, neighbour, type Tile } from '../../board/grid.ts';
import { withBomb } from '../../rules/engine.ts';
import { canAct, destinationOf, legalCodes, pathOf } from '../../rules/legal.ts';
import { hasWayOut } from '../../safety/escape.ts';
import { traceBlast } from '../../stages/blasts.ts';
import { shoveTarget } from '../../stages/shove.ts';
import { actionOf, DETONATE, DROP, type OrderCode, orderCode, STAY, THROW } from '../../state/order-code.ts';
import { cellAt, type Position, playerAt } from '../../state/position.ts';
import {
  coverFor,
  dropAndRun,
  isSafeToDrop,
  isTaken,
  routeToSafety,
  safeRegion,
  survives,
} from '../tactics/cover.ts';
import { nearestEnemy } from '../tactics/enemies.ts';
import { findRoute, follow, type Quest, type Route } from '../tactics/route.ts';
import { sidestep, strike } from './guessing.ts';
import type { Habit, Situation } from './habit.ts';

/** How far out of its way it goes for an item, or for spikes. */
const DETOUR = 4;
/** Where hits score, how often it bombs an enemy who can dodge. Two who always did would only ever run apart. */
const AMBUSH_CHANCE = 0.25;

const PIPELINE: readonly Habit[] = [
  reachCaptive,
  varyAfterBump,
  strike,
  evadeBubble,
  ambush,
  setOffRemotes,
  takeCrown,
  findSpikes,
  findItem,
  restock,
  findPlayer,
  findBox,
  pushBox,
];

/** Survive first, then open a way to the enemy, then attack. It plans afresh every turn. */
export function normalOrder(position: Position, seat: Seat, random: Random): OrderCode {
  const me = playerAt(position, seat);
  const situation = {
    position,
    me,
    enemy: nearestEnemy(position, seat),
    isSafe: safeRegion(position),
    headings: random.shuffled(HEADINGS),
    random,
  };
  for (const habit of me.trapped ? [breakFree] : PIPELINE) {
    const order = habit(situation);
    if (order === undefined || !survives(position, seat, order)) continue;
    return habit === reachCaptive ? order : (sidestep(situation, order) ?? order);
  }
  // Waits if it can. If not, this finds the needle, the push or the kick that gets it out.
  const order = waysOut(situation)[0] ?? STAY;
  return sidestep(situation, order) ?? order;
}

function waysOut({ position, me }: Situation): OrderCode[] {
  return legalCodes(position, me.seat).filter(
    (order) => actionOf(order) !== DROP && actionOf(order) !== THROW && survives(position, me.seat, order),
  );
}

/** The enemy who trapped it will try the same tile again, so it leaves as it uses its needle. */
function breakFree(situation: Situation): OrderCode | undefined {
  const { position, me, random } = situation;
  const ways = waysOut(situation).filter(
    (order) => !pathOf(position, me.seat, order).some((tile) => isTaken(position, me.seat, tile)),
  );
  return random.shuffled(ways)[0];
}

/** Bursts a trapped enemy or frees a team-mate, if it can get there before their air runs out. */
function reachCaptive({ position, me }: Situation): OrderCode | undefined {
  for (const { tile, trapped } of position.players.filter((player) => player.trapped)) {
    const maxSteps = trapped * position.rules.steps;
    const route = findRoute(position, me.tile, { isGoal: (each) => each === tile, maxSteps });
    if (route) return follow(position, route);
  }
  return undefined;
}

/** Repeating the order that bumped would let a person block it for ever. */
function varyAfterBump(situation: Situation): OrderCode | undefined {
  const { position, me, isSafe, headings, random } = situation;
  if (!me.bumped || random.below(2) === 0) return undefined;
  const walks = waysOut(situation).filter((order) => isSafe(destinationOf(position, me.seat, order)));
  return (isSafe(me.tile) ? dropAndRun(position, me.seat, headings) : undefined) ?? random.shuffled(walks)[0];
}

/** It prefers cover that it reaches first, since two who run for the same tile bump, and both are hit. */
function evadeBubble({ position, me, isSafe, headings }: Situation): OrderCode | undefined {
  if (isSafe(me.tile)) return undefined;
  return [coverFor(position, me.seat), isSafe]
    .map((region) => routeToSafety(position, me.seat, region, headings))
    .map((route) => route && follow(position, route))
    .find((order) => order !== undefined && survives(position, me.seat, order));
}

/** Never passes up a bomb that leaves the enemy no way out. Off the crown, one that has them in its line will do. */
function ambush({ position, me, enemy, headings, random }: Situation): OrderCode | undefined {
  const order = enemy && dropAndRun(position, me.seat, headings);
  if (!enemy || order === undefined) return undefined;
  const isInLine = traceBlast(position, me.tile, me.reach).includes(enemy.tile);
  const isTrap = !hasWayOut(withBomb(position, me.seat), enemy.seat);
  const isKeen = position.rules.hitPoints === 0 || random.fraction() < AMBUSH_CHANCE;
  return isTrap || (isInLine && me.tile !== position.crown && isKeen) ? order : undefined;
}

function setOffRemotes({ position, me, isSafe }: Situation): OrderCode | undefined {
  const isTeamClear = position.players.every(({ team, tile }) => team !== me.team || isSafe(tile));
  return isTeamClear && canAct(position, me, DETONATE) ? orderCode(DETONATE) : undefined;
}

/** A crown that is about to jump is worth only this turn's walk. Failing that, it makes for the next one. */
function takeCrown(situation: Situation): OrderCode | undefined {
  const { crown, nextCrown, rules } = situation.position;
  const isCrown = (tile: Tile) => tile === crown;
  if (nextCrown === NOWHERE) return walkTo(situation, { isGoal: isCrown });
  return (
    walkTo(situation, { isGoal: isCrown, maxSteps: rules.steps }) ??
    walkTo(situation, { isGoal: (tile) => tile === nextCrown })
  );
}

/** Where trapping scores, it goes to spikes from which a bubble would hit the enemy. */
function findSpikes(situation: Situation): OrderCode | undefined {
  const { position, me, enemy } = situation;
  if (!enemy || position.rules.hitPoints === 0) return undefined;
  const isGoal = (tile: Tile) =>
    (cellAt(position, tile) & SPIKES) !== 0 && traceBlast(position, tile, me.reach).includes(enemy.tile);
  return walkTo(situation, { isGoal, maxSteps: DETOUR });
}

/** Out of dynamite, it breaks a crate for more before it hunts. */
function restock(situation: Situation): OrderCode | undefined {
  const { position, me } = situation;
  const needsStick = position.rules.mostSticks > 0 && me.sticks === 0 && me.inHand === me.capacity;
  return needsStick ? findBox(situation) : undefined;
}

function findItem(situation: Situation): OrderCode | undefined {
  const isGoal = (tile: Tile) => (cellAt(situation.position, tile) & ANY_ITEM) !== 0;
  return walkTo(situation, { isGoal, maxSteps: DETOUR });
}

/** Whether a way to the target exists, dangerous or not. */
function judgeReachable({ position, me }: Situation, target: Tile): boolean {
  return findRoute(position, me.tile, { isGoal: (tile) => tile === target, towards: target }) !== undefined;
}

/** Hunts once there is no more digging to do, towards the enemy or the crown. */
function findPlayer(situation: Situation): OrderCode | undefined {
  const { position, enemy } = situation;
  const isOpen = (target: Tile) => target === NOWHERE || judgeReachable(situation, target);
  if (!enemy || !isOpen(enemy.tile) || !isOpen(position.crown)) return undefined;
  return goAndBomb(situation, (tile) => tile === enemy.tile);
}

/** Goes for the nearest crate that no bomb is about to break. */
function findBox(situation: Situation): OrderCode | undefined {
  const { position, isSafe } = situation;
  return goAndBomb(situation, (tile) => (cellAt(position, tile) & BREAKABLE) !== 0 && isSafe(tile));
}

/** The last resort, when no tile in reach allows a safe bomb: pushes a box that has room behind it. */
function pushBox(situation: Situation): OrderCode | undefined {
  const { position, me, headings } = situation;
  const pushFrom = (tile: Tile) =>
    headings.find((heading) => {
      const box = neighbour(position.grid, tile, heading);
      return cellAt(position, box) & BOX && shoveTarget(position, me, box, heading) !== NOWHERE;
    });
  const push = pushFrom(me.tile);
  if (push !== undefined) return follow(position, [push]);
  return walkTo(situation, { isGoal: (tile) => pushFrom(tile) !== undefined });
}

/** Walks to the nearest tile from which a safe bomb would hit a target, and there drops it or waits for one. */
function goAndBomb(situation: Situation, isTarget: (tile: Tile) => boolean): OrderCode | undefined {
  const { position, me, headings } = situation;
  const route = safeRoute(situation, {
    isGoal: (tile) =>
      traceBlast(position, tile, me.reach).some(isTarget) && isSafeToDrop(position, me.seat, tile),
  });
  if (!route) return undefined;
  return route.length > 0 ? follow(position, route) : (dropAndRun(position, me.seat, headings) ?? STAY);
}

function walkTo(situation: Situation, quest: Quest): OrderCode | undefined {
  const route = safeRoute(situation, quest);
  return route && follow(situation.position, route);
}

function safeRoute({ position, me, enemy, isSafe, headings }: Situation, quest: Quest): Route | undefined {
  const canCross = (tile: Tile) => isSafe(tile) && !isTaken(position, me.seat, tile);
  return findRoute(position, me.tile, { ...quest, canCross, towards: enemy?.tile, headings });
}
