import type { Seat } from '../../../kit/game.ts';
import { distance, type Tile } from '../../board/grid.ts';
import { actionOf, DROP, type OrderCode } from '../../state/order-code.ts';
import { enemiesOf, playerAt } from '../../state/position.ts';
import type { Forecast } from './forecast.ts';
import { SEARCH } from './weights.ts';

/** An order, with who gives it and where it leads. */
interface Move {
  readonly seat: Seat;
  readonly from: Tile;
  readonly to: Tile;
  readonly order: OrderCode;
}

/** A forecast that remembers those which follow from it, for a search that plays the same drops again and again. */
export class Branch {
  /** What the search has settled here, by keys of its own. */
  readonly answers = new Map<number, boolean>();
  private readonly children = new Map<number, Branch>();

  constructor(readonly forecast: Forecast) {}

  /** Every legal order: the walks, then each with a drop. */
  moves(seat: Seat, from: Tile, turn: number): Move[] {
    const { forecast } = this;
    const walks: Move[] = [];
    for (const { to, order } of forecast.terrain.steps[from] ?? []) {
      if (forecast.canStep(from, to, turn)) walks.push({ seat, from, to, order });
    }
    if (!forecast.canDrop(seat, from, turn)) return walks;
    return walks.concat(walks.map(({ to, order }) => ({ seat, from, to, order: order | DROP })));
  }

  /** Plays moves that are made at the same time. */
  after(moves: readonly Move[], turn: number): Branch {
    let branch: Branch = this;
    for (const { seat, from, to, order } of moves) {
      if (actionOf(order) === DROP) branch = branch.child('withDrop', seat, from, turn);
      if (this.forecast.blasts.hasItem(to, turn)) branch = branch.child('withPickup', seat, to, turn);
    }
    return branch;
  }

  private child(change: 'withDrop' | 'withPickup', seat: Seat, tile: Tile, turn: number): Branch {
    const key = (tile << 8) | (turn << 3) | (seat << 1) | Number(change === 'withDrop');
    let child = this.children.get(key);
    if (!child) {
      child = new Branch(this.forecast[change](seat, tile, turn));
      this.children.set(key, child);
    }
    return child;
  }
}

/** A fight with one enemy over the next few turns, everyone else standing still. */
interface Fight {
  readonly enemy: Seat;
  /** To leave the enemy no way out, or only to keep one's own. */
  readonly aim: 'trap' | 'survive';
  readonly turns: number;
  /** The node count at which the search gives up. */
  readonly nodes: number;
}

/** Whether the move, followed up well, reaches the aim whatever the enemy does. */
export function forces(fight: Fight, before: Branch, move: Move, enemyTile: Tile, turn: number): boolean {
  const { enemy, aim, nodes } = fight;
  const { terrain } = before.forecast;
  if (turn > 0 && terrain.nodes > nodes) return false;
  return before.moves(enemy, enemyTile, turn).every((reply) => {
    terrain.nodes += 2;
    const after = before.after([move, reply], turn);
    if (!after.forecast.hasWayOut(move.to, turn)) return false;
    if (aim === 'trap' && !after.forecast.hasWayOut(reply.to, turn)) return true;
    return canFollowUp(fight, after, move, reply, turn);
  });
}

/** Whether some move of the next turn forces the aim, once this turn's move and reply have been played. */
export function canFollowUp(fight: Fight, after: Branch, move: Move, reply: Move, turn: number): boolean {
  const { enemy, aim, turns } = fight;
  const left = turns - 1 - turn;
  const isFarApart = distance(after.forecast.terrain.position.grid, move.to, reply.to) > 2 * left + 2;
  if (left === 0 || isFarApart) return aim === 'survive';

  const key =
    (move.to << 17) | (reply.to << 9) | (turn << 6) | (left << 3) | (enemy << 1) | Number(aim === 'trap');
  const answer =
    after.answers.get(key) ??
    after.moves(move.seat, move.to, turn + 1).some((next) => forces(fight, after, next, reply.to, turn + 1));
  after.answers.set(key, answer);
  return answer;
}

/**
 * The orders that are sure to trap an enemy, or else those that hold out longest against any.
 * It always looks one turn ahead, and further while the nodes last.
 */
export function pruneOrders(start: Forecast, seat: Seat, nodes: number): OrderCode[] {
  return pruneMoves(new Branch(start), seat, nodes).map(({ order }) => order);
}

function pruneMoves(root: Branch, seat: Seat, nodes: number): Move[] {
  const { terrain } = root.forecast;
  const legal = root.moves(seat, playerAt(terrain.position, seat).tile, 0);
  let kept = legal.filter((move) => root.after([move], 0).forecast.hasWayOut(move.to, 0));
  if (kept.length === 0) return legal;
  for (let turns = 1; turns <= SEARCH.forceTurns && kept.length > 1; turns++) {
    for (const { seat: enemy, tile } of enemiesOf(terrain.position, seat)) {
      const reaching = (aim: Fight['aim']) =>
        kept.filter((move) => forces({ enemy, aim, turns, nodes }, root, move, tile, 0));
      const safe = reaching('survive');
      if (turns > 1 && terrain.nodes > nodes) return kept;
      if (safe.length === 0) continue;
      kept = safe;
      const traps = reaching('trap');
      if (traps.length > 0) return traps;
    }
  }
  return kept;
}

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
