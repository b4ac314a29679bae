import type { Seat } from '../../../kit/game.ts';
import { NOWHERE, type Tile } from '../../board/grid.ts';
import { type Terrain, type Turns, turnsBefore, turnsFrom } from './terrain.ts';

/** Something that a seat does to a tile: dropping a bomb on it or breaking its crate. */
interface Deed {
  readonly seat: Seat;
  readonly tile: Tile;
  readonly turn: number;
}

/** A bomb that is on the board already was dropped on a turn below 0. */
export interface Drop extends Deed {
  readonly reach: number;
}

const UNLIT = 99;

/**
 * All that a list of bombs will do, worked out at once: for each tile, the turns on which it burns and those on
 * which it is barred. A search can then try any walk by testing bits.
 */
export class Blasts {
  readonly fire: Turns[];
  readonly walls: Turns[];
  /** The turn on which each of the drops goes off. */
  readonly blownAt: number[] = [];
  /** A crate that two players' blasts reach together is listed for each. */
  readonly broken: Deed[] = [];

  /** `drops` are in order of turn. `takenAt` is the turn on which each tile's item is picked up, 0 if it has none. */
  constructor(
    private readonly terrain: Terrain,
    readonly drops: readonly Drop[],
    readonly takenAt: readonly number[],
  ) {
    this.fire = terrain.noFire.slice();
    this.walls = terrain.walls.slice();
    const { blownAt, walls } = this;
    for (let index = 0; index < drops.length; index++) {
      const first = drops[index];
      if (!first || (blownAt[index] ?? UNLIT) !== UNLIT) continue;
      const turn = first.turn + terrain.position.rules.fuse;
      for (let next = drops[blownAt.length]; next && next.turn <= turn; next = drops[blownAt.length]) {
        walls[next.tile] = (walls[next.tile] ?? 0) | turnsFrom(Math.max(0, next.turn + 1));
        blownAt.push(UNLIT);
      }
      if (turn <= terrain.lastTurn) this.light(first.tile, turn);
    }
  }

  /** Whether an item lies on the tile, or in its crate, once everyone has walked on that turn. */
  hasItem(tile: Tile, turn: number): boolean {
    if (turn >= (this.takenAt[tile] ?? 0)) return false;
    // A blast that left rubble behind broke the crate, and spared the item.
    return ((this.fire[tile] ?? 0) & ~((this.walls[tile] ?? 0) >> 1) & turnsBefore(turn)) === 0;
  }

  /** Sets off the bombs on a tile: two, if two players dropped together. */
  private light(tile: Tile, turn: number): void {
    const { drops, blownAt } = this;
    for (let index = 0; index < blownAt.length; index++) {
      const drop = drops[index];
      if (drop?.tile !== tile || blownAt[index] !== UNLIT) continue;
      blownAt[index] = turn;
      this.burn(tile, turn);
      for (let heading = 0; heading < 4; heading++) this.traceRay(drop, heading, turn);
    }
  }

  private traceRay({ seat, tile: centre, reach }: Drop, heading: number, turn: number): void {
    const { terrain, fire, walls } = this;
    let tile = centre;
    for (let length = 0; length < reach; length++) {
      tile = terrain.neighbours[tile * 4 + heading] ?? NOWHERE;
      if (tile === NOWHERE) return;
      const burnt = fire[tile] ?? 0;
      // Whatever is solid now is still rubble next turn, even if another blast has just hit it.
      if (((walls[tile] ?? 0) >> (turn + 1)) & 1) {
        if (!terrain.isCrate[tile] || burnt & turnsBefore(turn)) this.light(tile, turn);
        else if (burnt === 0 || !this.hasBroken(seat, tile)) this.broken.push({ seat, tile, turn });
        this.burn(tile, turn);
        return;
      }
      fire[tile] = burnt | (1 << turn);
      if (this.hasItem(tile, turn)) return;
    }
  }

  private hasBroken(seat: Seat, tile: Tile): boolean {
    return this.broken.some((crate) => crate.tile === tile && crate.seat === seat);
  }

  /** Turns a crate or a bomb to rubble, which bars its tile for one more turn. */
  private burn(tile: Tile, turn: number): void {
    this.fire[tile] = (this.fire[tile] ?? 0) | (1 << turn);
    this.walls[tile] = (this.walls[tile] ?? 0) & turnsBefore(turn + 2);
  }
}
