import { BREAKABLE, SPIKES } from '../../games/bomber/board/cell.ts';
import { distance, NOWHERE, opposite, type Tile } from '../../games/bomber/board/grid.ts';
import {
  dropAndRun,
  isSafeToDrop,
  isTaken,
  type Region,
  safeRegion,
  survives,
} from '../../games/bomber/bots/tactics/cover.ts';
import { nearestEnemy } from '../../games/bomber/bots/tactics/enemies.ts';
import { findRoute, follow } from '../../games/bomber/bots/tactics/route.ts';
import { safeStrikes } from '../../games/bomber/bots/tactics/strikes.ts';
import { legalCodes } from '../../games/bomber/rules/legal.ts';
import { traceBlast } from '../../games/bomber/stages/blasts.ts';
import {
  actionOf,
  aimOf,
  DROP,
  type OrderCode,
  orderCode,
  parseOrder,
  printOrder,
  STAY,
  stepsOf,
  THROW,
  throwCode,
} from '../../games/bomber/state/order-code.ts';
import {
  cellAt,
  enemiesOf,
  isOnHill,
  type Player,
  type Position,
  playerAt,
} from '../../games/bomber/state/position.ts';
import { best } from '../../games/kit/choose.ts';
import type { Scripts, Turn } from './entrant.ts';

/** What a script would like to do, if it can. */
type Wish = (turn: Turn<Position>) => OrderCode | undefined;

/** Plays the first wish that is legal and leaves a way out, or else dodges: no script walks into a blast. */
const script =
  (...wishes: Wish[]) =>
  (turn: Turn<Position>) => {
    const { view, seat } = turn;
    const legal = legalCodes(view, seat);
    const orders = [
      ...wishes.map((wish) => wish(turn)),
      ...legal.filter((order) => ![DROP, THROW].includes(actionOf(order))),
    ];
    const isPlayable = (order: OrderCode) => legal.includes(order) && survives(view, seat, order);
    return printOrder(orders.filter((order) => order !== undefined).find(isPlayable) ?? STAY);
  };

function walkTo({ view, seat }: Turn<Position>, isGoal: Region, canCross?: Region): OrderCode | undefined {
  const route = findRoute(view, playerAt(view, seat).tile, { isGoal, canCross });
  return route && follow(view, route);
}

const enemyTile = ({ view, seat }: Turn<Position>) => nearestEnemy(view, seat)?.tile ?? NOWHERE;

const dodge: Wish = (turn) => {
  const isSafe = safeRegion(turn.view);
  return isSafe(playerAt(turn.view, turn.seat).tile) ? undefined : walkTo(turn, isSafe);
};

const bombNearestCrate: Wish = (turn) => {
  const { view, seat } = turn;
  const isSafe = safeRegion(view);
  const isGoal = (tile: Tile) =>
    isSafe(tile) &&
    traceBlast(view, tile, 1).some((hit) => cellAt(view, hit) & BREAKABLE && isSafe(hit)) &&
    isSafeToDrop(view, seat, tile);
  return isGoal(playerAt(view, seat).tile) ? dropAndRun(view, seat) : walkTo(turn, isGoal);
};

const goToCrown: Wish = (turn) => walkTo(turn, (tile) => tile === turn.view.crown);

const goToEnemy: Wish = (turn) => walkTo(turn, (tile) => tile === enemyTile(turn));

const bombEnemy: Wish = (turn) => {
  const { tile, reach } = playerAt(turn.view, turn.seat);
  const isInLine = traceBlast(turn.view, tile, reach).includes(enemyTile(turn));
  return isInLine ? dropAndRun(turn.view, turn.seat) : undefined;
};

/** Makes for the first tile on the enemy's way to the crown. */
const getInTheWay: Wish = (turn) => {
  const { grid, crown } = turn.view;
  const enemy = enemyTile(turn);
  const isNearer = (tile: Tile) => distance(grid, tile, crown) < distance(grid, enemy, crown);
  return walkTo(turn, (tile) => distance(grid, tile, enemy) === 1 && isNearer(tile));
};

/** The enemy's last order, turned half round like the board. */
const copyEnemy: Wish = ({ view, seat, lastOrders }) => {
  const order = parseOrder(lastOrders[nearestEnemy(view, seat)?.seat ?? seat] ?? 'stay');
  const [first, second] = aimOf(order).map(opposite);
  if (first !== undefined && second !== undefined) return throwCode(first, second);
  return orderCode(actionOf(order), ...stepsOf(order).map(opposite));
};

/** Throws, or drops on spikes, at the tile where the enemy stands. */
const strikeEnemy: Wish = (turn) =>
  turn.random.shuffled(safeStrikes(turn.view, turn.seat)).find(({ tiles }) => tiles.includes(enemyTile(turn)))
    ?.order;

/** Goes where it could strike next turn: towards the enemy with a stick, or to spikes in their line. */
const takeAim: Wish = (turn) => {
  const { view, seat } = turn;
  const { sticks, reach } = playerAt(view, seat);
  if (sticks > 0) return goToEnemy(turn);
  return walkTo(
    turn,
    (tile) => (cellAt(view, tile) & SPIKES) !== 0 && traceBlast(view, tile, reach).includes(enemyTile(turn)),
  );
};

/** Under the second rules crates win no match, so a newcomer must follow the rest of them too, if only half the time. */
const halfHeartedly =
  (wish: Wish): Wish =>
  (turn) =>
    turn.view.rules.hitPoints > 0 && turn.random.below(2) === 0 ? wish(turn) : undefined;

/** Those that need a way through the crates dig it like the newcomer. */
export const bomberScripts: Scripts<Position> = {
  newcomer: script(
    dodge,
    halfHeartedly(strikeEnemy),
    halfHeartedly(goToCrown),
    halfHeartedly(goToCrown),
    bombNearestCrate,
  ),
  crown: script(goToCrown, dodge, bombNearestCrate),
  'never-bomb': script(goToCrown, dodge),
  chase: script(bombEnemy, goToEnemy, dodge, bombNearestCrate),
  throw: script(strikeEnemy, takeAim, dodge, bombNearestCrate),
  mirror: script(copyEnemy),
  block: script(getInTheWay, goToEnemy, dodge, bombNearestCrate),
};

const walkRoundOthers = (turn: Turn<Position>, isGoal: Region) =>
  walkTo(turn, isGoal, (tile) => !isTaken(turn.view, turn.seat, tile));

const goToHill: Wish = (turn) => walkRoundOthers(turn, (tile) => isOnHill(turn.view, tile));

/** Throws at as many of the players as it can, shielded ones apart. */
function strikeAt({ view, seat }: Turn<Position>, players: readonly Player[]): OrderCode | undefined {
  const isTarget = (tile: Tile) => players.some((player) => player.tile === tile && player.shield === 0);
  const strikes = safeStrikes(view, seat, isTarget);
  return strikes.length > 0 ? best(strikes, ({ tiles }) => tiles.filter(isTarget).length).order : undefined;
}

const strikeFromHill: Wish = (turn) => {
  const { view, seat } = turn;
  return isOnHill(view, playerAt(view, seat).tile) ? strikeAt(turn, enemiesOf(view, seat)) : undefined;
};

/** Hunts those who last stood still, away from the hill. */
const farm: Wish = (turn) => {
  const { view, lastOrders } = turn;
  const idle = enemiesOf(view, turn.seat).filter(
    ({ seat, tile }) => lastOrders[seat] === 'stay' && !isOnHill(view, tile),
  );
  const isInRange = (from: Tile) => idle.some(({ tile }) => [2, 3].includes(distance(view.grid, from, tile)));
  return strikeAt(turn, idle) ?? walkRoundOthers(turn, isInRange);
};

export const partyScripts: Scripts<Position> = {
  hill: script(goToHill, dodge),
  'armed-hill': script(strikeFromHill, goToHill, dodge),
  idle: ({ game, view, seat }) => game.safeOrder(view, seat),
  farmer: script(farm, goToHill, dodge),
};
