import { ANY_ITEM, BOMB, BREAKABLE, PILLAR, SOLID } from '../../board/cell.ts';
import { NOWHERE, neighbour, type Tile } from '../../board/grid.ts';
import { type EscapeSearch, escapeSearch } from '../../safety/escape.ts';
import { type Danger, dangerMap, firstHit, isHitAt } from '../../stages/danger.ts';
import { cellAt, NEVER, type Position } from '../../state/position.ts';
import { type Weights, weightsFor } from './weights.ts';

const FAR = 200;

/**
 * What a board promises whoever stands on it. It knows nothing of where the players are, so the many
 * positions of a search that differ only in that can share one. Each answer is worked out when first asked.
 */
export class BoardAnalysis {
  readonly weights: Weights;
  readonly danger: Danger;
  readonly canEscape: EscapeSearch;
  /** By seat: the crates that their bombs on the board will break. */
  readonly cratesComing: number[];
  private readonly exitsByTile: number[];
  private readonly lureByReach: Float32Array[] = [];
  private crownSteps: number[] | undefined;

  constructor(readonly board: Position) {
    this.weights = weightsFor(board.rules);
    this.danger = dangerMap(board);
    this.canEscape = escapeSearch(board, this.danger);
    this.exitsByTile = new Array(board.cells.length).fill(-1);
    this.cratesComing = board.players.map(() => 0);
    board.bombs.forEach(({ tile, owner, reach }, index) => {
      const countdown = this.danger.countdowns[index] ?? NEVER;
      const crates =
        this.cratesHit(tile, reach, countdown) * (countdown === NEVER ? this.weights.remoteCrate : 1);
      this.cratesComing[owner] = (this.cratesComing[owner] ?? 0) + crates;
    });
  }

  /** Room to move: how many of the next turn's walks from the tile leave a way out. */
  exits(tile: Tile): number {
    let exits = this.exitsByTile[tile] ?? 0;
    if (exits < 0) {
      exits = this.countExits(tile, NOWHERE, this.board.rules.steps);
      this.exitsByTile[tile] = exits;
    }
    return exits;
  }

  /** Steps from the tile to the crown, counting the wait for blasts to open the way, or to dig one. */
  stepsToCrown(tile: Tile): number {
    this.crownSteps ??= this.mapCrownSteps();
    return this.crownSteps[tile] ?? FAR;
  }

  /** The best thing to go for from the tile, crates to bomb or an item, fading with each step to it. */
  lure(tile: Tile, reach: number): number {
    this.lureByReach[reach] ??= this.mapLure(reach);
    return this.lureByReach[reach][tile] ?? 0;
  }

  private countExits(tile: Tile, cameFrom: Tile, stepsLeft: number): number {
    let exits = !isHitAt(this.danger, 0, tile) && this.canEscape(1, tile) ? 1 : 0;
    for (let heading = 0; heading < 4 && stepsLeft > 0; heading++) {
      const next = neighbour(this.board.grid, tile, heading);
      if (next === cameFrom || cellAt(this.board, next) & SOLID) continue;
      exits += this.countExits(next, tile, stepsLeft - 1);
    }
    return exits;
  }

  /** The crates that a blast from `centre` would break in `turns` turns, when earlier blasts have had theirs. */
  private cratesHit(centre: Tile, reach: number, turns: number): number {
    let crates = 0;
    for (let heading = 0; heading < 4; heading++) {
      for (let length = 0, tile = centre; length < reach; length++) {
        tile = neighbour(this.board.grid, tile, heading);
        const cell = cellAt(this.board, tile);
        if (cell & PILLAR) break;
        if (!(cell & (BREAKABLE | BOMB | ANY_ITEM))) continue;
        const isGone = (firstHit(this.danger, tile) || NEVER) < turns;
        if (!isGone && cell & BREAKABLE) crates++;
        if (!isGone || (cell & BREAKABLE && cell & ANY_ITEM)) break;
      }
    }
    return crates;
  }

  private mapCrownSteps(): number[] {
    const { grid, rules, crown, cells } = this.board;
    const arrival: number[] = new Array(cells.length).fill(FAR);
    const length = arrival.slice();
    arrival[crown] = length[crown] = 0;
    const queue = [crown];
    for (const tile of queue) {
      const opensAt = this.danger.opensAt[tile] ?? NEVER;
      const walk = (length[tile] ?? FAR) + 1 + (opensAt === NEVER ? this.weights.digSteps : 0);
      const time = Math.max(arrival[tile] ?? FAR, walk + (opensAt === NEVER ? 0 : opensAt * rules.steps));
      for (let heading = 0; heading < 4; heading++) {
        const next = neighbour(grid, tile, heading);
        if (cellAt(this.board, next) & PILLAR || time >= (arrival[next] ?? 0)) continue;
        arrival[next] = time;
        length[next] = walk;
        queue.push(next);
      }
    }
    return arrival;
  }

  private mapLure(reach: number): Float32Array {
    const { grid, cells } = this.board;
    const { opensAt } = this.danger;
    const lure = new Float32Array(cells.length);
    for (let tile = 0; tile < cells.length; tile++) {
      const cell = cells[tile] ?? 0;
      if (opensAt[tile] === NEVER) {
        if (cell & BREAKABLE) this.markBombingSpots(lure, tile, reach);
      } else if (cell & ANY_ITEM) {
        lure[tile] = (lure[tile] ?? 0) + this.weights.itemLure;
      }
    }
    const queue: Tile[] = [];
    for (let tile = 0; tile < cells.length; tile++) if (lure[tile] !== 0) queue.push(tile);
    for (const tile of queue) {
      const faded = Math.fround((lure[tile] ?? 0) * this.weights.lureFade);
      for (let heading = 0; heading < 4; heading++) {
        const next = neighbour(grid, tile, heading);
        if (next === NOWHERE || opensAt[next] === NEVER || faded <= (lure[next] ?? 0)) continue;
        lure[next] = faded;
        queue.push(next);
      }
    }
    return lure;
  }

  /** Adds 1 to each tile from which a bomb would hit the crate, once the present blasts are over. */
  private markBombingSpots(lure: Float32Array, crate: Tile, reach: number): void {
    for (let heading = 0; heading < 4; heading++) {
      for (let length = 0, tile = crate; length < reach; length++) {
        tile = neighbour(this.board.grid, tile, heading);
        if (tile === NOWHERE || this.danger.opensAt[tile] === NEVER) break;
        lure[tile] = (lure[tile] ?? 0) + 1;
      }
    }
  }
}
