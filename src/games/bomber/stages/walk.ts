import { BOMB, SOLID } from '../board/cell.ts';
import { type Heading, NOWHERE, neighbour, type Tile } from '../board/grid.ts';
import { NO_STEP, type OrderCode, STAY, stepOf } from '../state/order-code.ts';
import { cellAt, type Player } from '../state/position.ts';
import { orderOf, type Turn } from '../state/turn.ts';
import { pickUpItems } from './items.ts';
import { shove, shoveTarget } from './shove.ts';
import { burst, rescue } from './traps.ts';

/** A player in the middle of a step. */
interface Walker {
  readonly player: Player;
  /** `STAY` once the rest of the walk is lost. */
  order: OrderCode;
  heading: Heading;
  /** The player's own tile, unless they are about to move. */
  target: Tile;
  /** Where the box or bomb on the target would go, or `NOWHERE`. */
  shoveTo: Tile;
  /** Kept only for the events. */
  readonly path: Tile[] | undefined;
}

/** Everyone steps together, and each kind of clash is gathered before it is applied, so no seat goes first. */
export function walk(turn: Turn): void {
  const { players, rules } = turn.position;
  const walkers: Walker[] = [];
  for (const player of players) {
    const { tile } = player;
    const order = player.trapped ? STAY : orderOf(turn, player);
    player.bumped = false;
    if (tile === NOWHERE) continue;
    walkers.push({
      player,
      order,
      heading: NO_STEP,
      target: tile,
      shoveTo: NOWHERE,
      path: turn.events && [tile],
    });
  }

  for (let step = 0; step < rules.steps; step++) {
    for (const walker of walkers) aim(turn, walker, step);
    if (!walkers.some(isMoving)) break;
    if (walkers.some(isShoving)) stopBlockedShoves(walkers);
    if (rules.bumping) stopBumps(turn, walkers);
    if (walkers.some(isTrapped)) touchBubbles(turn, walkers);
    for (const walker of walkers) if (isMoving(walker)) move(turn, walker);
    pickUpItems(turn);
  }

  for (const { player, path } of walkers) {
    if (path && path.length > 1) turn.events?.push({ kind: 'walk', seat: player.seat, path });
  }
}

const isMoving = (walker: Walker) => walker.target !== walker.player.tile;
const isShoving = (walker: Walker) => walker.shoveTo !== NOWHERE;
const isTrapped = (walker: Walker) => walker.player.trapped > 0;

function stop(walker: Walker): void {
  walker.order = STAY;
  walker.target = walker.player.tile;
  walker.shoveTo = NOWHERE;
}

function aim(turn: Turn, walker: Walker, step: number): void {
  const { position } = turn;
  walker.heading = stepOf(walker.order, step);
  if (walker.heading === NO_STEP) return;
  walker.target = neighbour(position.grid, walker.player.tile, walker.heading);
  if (!(cellAt(position, walker.target) & SOLID) || holdsFreshBomb(turn, walker.target)) return;
  walker.shoveTo = shoveTarget(position, walker.player, walker.target, walker.heading);
  if (!isShoving(walker)) stop(walker);
}

/** A bomb blocks only from the turn after its drop. */
function holdsFreshBomb({ before, position, kicks }: Turn, tile: Tile): boolean {
  const isNew = cellAt(position, tile) & ~cellAt(before, tile) & BOMB;
  return isNew !== 0 && !kicks.some((kick) => kick.tile === tile);
}

/** Nothing is shoved onto a tile where someone is, or is going, or is shoving something else. */
function stopBlockedShoves(walkers: readonly Walker[]): void {
  const isBlocked = (walker: Walker) =>
    walkers.some(
      (other) =>
        other !== walker && [other.player.tile, other.target, other.shoveTo].includes(walker.shoveTo),
    );
  walkers.filter(isShoving).filter(isBlocked).forEach(stop);
}

/** Those who would share a tile or swap places stay where they were, which may stop others in turn. */
function stopBumps(turn: Turn, walkers: readonly Walker[]): void {
  let bumped: Walker[] | undefined;
  for (const walker of walkers) {
    const other = isMoving(walker) ? obstacleTo(walker, walkers) : undefined;
    if (!other) continue;
    const { seat, tile } = walker.player;
    walker.player.bumped = true;
    turn.events?.push({ kind: 'bump', seat, other: other.player.seat, tile, toward: walker.target });
    bumped = [...(bumped ?? []), walker];
  }
  if (!bumped) return;
  bumped.forEach(stop);
  stopBumps(turn, walkers);
}

function obstacleTo(walker: Walker, walkers: readonly Walker[]): Walker | undefined {
  for (const other of walkers) {
    if (other === walker || isTrapped(other)) continue;
    const wouldSwap = other.target === walker.player.tile && other.player.tile === walker.target;
    if (wouldSwap || other.target === walker.target) return other;
  }
  return undefined;
}

/** An enemy bursts a bubble and takes its place. A team-mate opens it from the next tile, and stops there. */
function touchBubbles(turn: Turn, walkers: readonly Walker[]): void {
  const visitorTo = (captive: Walker) =>
    walkers.find((other) => other !== captive && other.target === captive.target);
  for (const captive of walkers.filter(isTrapped)) {
    const visitor = visitorTo(captive);
    if (visitor?.player.team !== captive.player.team) continue;
    rescue(turn, captive.player, visitor.player);
    stop(visitor);
  }
  stopBumps(turn, walkers);
  for (const captive of walkers.filter(isTrapped)) {
    const visitor = visitorTo(captive);
    if (!visitor) continue;
    burst(turn, captive.player, visitor.player);
    stop(captive);
  }
}

/** A shove ends the walk. */
function move(turn: Turn, walker: Walker): void {
  walker.player.tile = walker.target;
  walker.path?.push(walker.target);
  if (!isShoving(walker)) return;
  shove(turn, walker.player, walker.target, walker.heading);
  stop(walker);
}
