import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import { NOWHERE, type Tile } from '../../board/grid.ts';
import { enemiesOf, type Position, playerAt } from '../../state/position.ts';
import { Blasts, type Drop } from './blasts.ts';
import { Terrain, type Turns } from './terrain.ts';

/** A set of turns has 32 bits, and the rubble of the last bomb dropped must fit in them. */
export const MOST_TURNS = 23;
/** What a forecast costs, where one step tried on it is one node. */
const FORECAST_NODES = 10;

/** What a player has collected. */
export interface Kit {
  readonly capacity: number;
  readonly reach: number;
}

const kitOf = ({ capacity, reach }: Kit): Kit => ({ capacity, reach });

/**
 * Classic's rules in a form that is quick to search: the coming turns as they will go, given the drops and
 * pickups so far. Walking changes nothing in it, so all lines that differ only in their walks share one.
 */
export class Forecast {
  readonly blasts: Blasts;

  static of(position: Position): Forecast {
    const terrain = new Terrain(position);
    const drops = position.bombs
      .map(({ owner, tile, reach, due }) => ({
        seat: owner,
        tile,
        turn: due - position.turn - position.rules.fuse,
        reach,
      }))
      .sort((a, b) => a.turn - b.turn);
    return new Forecast(terrain, drops, terrain.takenAt, position.players.map(kitOf));
  }

  private constructor(
    readonly terrain: Terrain,
    drops: readonly Drop[],
    takenAt: readonly number[],
    readonly kits: readonly Kit[],
  ) {
    terrain.nodes += FORECAST_NODES;
    this.blasts = new Blasts(terrain, drops, takenAt);
  }

  withDrop(seat: Seat, tile: Tile, turn: number): Forecast {
    const { drops, takenAt } = this.blasts;
    const index = drops.findLastIndex((drop) => drop.turn <= turn) + 1;
    const drop = { seat, tile, turn, reach: at(this.kits, seat).reach };
    return new Forecast(this.terrain, drops.toSpliced(index, 0, drop), takenAt, this.kits);
  }

  withPickup(seat: Seat, tile: Tile, turn: number): Forecast {
    const { terrain, blasts } = this;
    const { capacity, reach } = at(this.kits, seat);
    const kit =
      terrain.items[tile] === 'bomb' ? { capacity: capacity + 1, reach } : { capacity, reach: reach + 1 };
    return new Forecast(terrain, blasts.drops, blasts.takenAt.with(tile, turn), this.kits.with(seat, kit));
  }

  /** One may stay on a bomb, but not step onto it. */
  canStep(from: Tile, to: Tile, turn: number): boolean {
    return to === from || !this.isBarred(to, turn);
  }

  /** For a living player, who can share a tile with nothing solid but a bomb. */
  canDrop(seat: Seat, tile: Tile, turn: number): boolean {
    if (this.isBarred(tile, turn)) return false;
    if (turn === 0) return at(this.terrain.position.players, seat).inHand > 0;
    const { drops, blownAt } = this.blasts;
    let inHand = at(this.kits, seat).capacity;
    // A bomb comes back when its rubble is cleared.
    for (let index = 0; index < drops.length; index++) {
      if (drops[index]?.seat === seat && (blownAt[index] ?? 0) + 1 >= turn) inHand--;
    }
    return inHand > 0;
  }

  /**
   * Whether someone who walks to the tile on that turn can outlive every bomb then on the board. It overlooks
   * that an item picked up on the way stops no blast.
   */
  hasWayOut(tile: Tile, turn: number): boolean {
    const horizon = turn + this.terrain.position.rules.fuse;
    if ((this.blasts.fire[tile] ?? 0) >> turn === 0) return true;
    this.terrain.visited.fill(0);
    return this.escapes(tile, 1 << turn, horizon);
  }

  private isBarred(tile: Tile, turn: number): boolean {
    return (((this.blasts.walls[tile] ?? 0) >> turn) & 1) === 1;
  }

  /** Follows all turns of arrival at once. */
  private escapes(tile: Tile, arrivals: Turns, horizon: number): boolean {
    const { visited, neighbours } = this.terrain;
    const { fire, walls } = this.blasts;
    const calm = ~(fire[tile] ?? 0);
    const fresh = arrivals & calm & ~(visited[tile] ?? 0);
    if (fresh === 0) return false;
    // The sum's carry runs from each arrival to the next blast, which is how long one can wait here.
    const stay = (((calm + fresh) ^ calm) & calm) | fresh;
    if (stay >> horizon !== 0) return true;
    visited[tile] = (visited[tile] ?? 0) | stay;
    for (let heading = 0; heading < 4; heading++) {
      const next = neighbours[tile * 4 + heading] ?? NOWHERE;
      if (next !== NOWHERE && this.escapes(next, (stay << 1) & ~(walls[next] ?? 0), horizon)) return true;
    }
    return false;
  }
}

/** How the race for crates stands for a seat, counting those that the bombs on the board will break. */
export interface Standing {
  readonly cratesLeft: number;
  /** Nobody can catch up. */
  readonly isWon: boolean;
  /** Only a knockout can still win. */
  readonly isLost: boolean;
}

export function standingOf({ terrain, blasts }: Forecast, seat: Seat): Standing {
  const { position, isCrate } = terrain;
  const points = (each: Seat) =>
    playerAt(position, each).score + blasts.broken.filter((crate) => crate.seat === each).length;
  const lead = points(seat) - Math.max(...enemiesOf(position, seat).map((enemy) => points(enemy.seat)));
  const cratesLeft = blasts.fire.filter((turns, tile) => isCrate[tile] && turns === 0).length;
  return { cratesLeft, isWon: lead > cratesLeft, isLost: lead + cratesLeft <= 0 };
}
