import { distance, type Tile } from '../../board/grid.ts';
import type { Forecast, Standing } from './forecast.ts';
import { WEIGHTS } from './weights.ts';

/** Where an enemy is, and where their guessed plan ends. */
export interface Course {
  readonly from: Tile;
  readonly to: Tile;
}

/** An enemy further off than this is no nearer to doing harm. */
const SAFE_STEPS = 7;

/** What it is worth to be on a tile. It stands in for the turns beyond a search's last. */
export class Placement {
  /** By tile, what each turn spent there is worth. */
  readonly stay: number[] = [];
  private readonly enemySteps: number[] = [];
  private readonly crates: Tile[] = [];
  /** By tile, worked out when first needed: each crate's pull on it, and their sum. */
  private readonly pulls: ({ byCrate: number[]; total: number } | undefined)[] = [];

  constructor(
    private readonly start: Forecast,
    { isWon, isLost }: Standing,
    enemies: readonly Course[],
  ) {
    const { position, isCrate } = start.terrain;
    const { grid } = position;
    for (let tile = 0; tile < isCrate.length; tile++) {
      let [now, onAverage] = [isCrate.length, isCrate.length];
      for (const { from, to } of enemies) {
        now = Math.min(now, distance(grid, tile, from));
        onAverage = Math.min(onAverage, (distance(grid, tile, from) + distance(grid, tile, to)) / 2);
      }
      const apart = isWon ? WEIGHTS.shun * Math.min(now, SAFE_STEPS) : isLost ? -WEIGHTS.hunt * now : 0;
      this.stay.push(apart - WEIGHTS.middle * distance(grid, tile, isCrate.length >> 1));
      this.enemySteps.push(onAverage);
      this.pulls.push(undefined);
      if (isCrate[tile] && start.blasts.fire[tile] === 0) this.crates.push(tile);
    }
  }

  /** How well the tile lies for the crates that are left, once those `taken` are gone. */
  amongCrates(tile: Tile, taken: readonly Tile[]): number {
    const { byCrate, total } = this.pulls[tile] ?? this.pullsOn(tile);
    let worth = total;
    for (const crate of taken) worth -= byCrate[crate] ?? 0;
    return worth;
  }

  private pullsOn(tile: Tile) {
    const pulls = { byCrate: this.stay.slice().fill(0), total: 0 };
    for (const crate of this.crates) {
      const steps = distance(this.start.terrain.position.grid, tile, crate);
      const headStart = (this.enemySteps[crate] ?? 0) - steps;
      const pull =
        (WEIGHTS.near * 3) / (3 + steps) +
        (WEIGHTS.claim * headStart) / (4 + Math.abs(headStart)) -
        (WEIGHTS.remote * steps) / (this.crates.length + 3);
      pulls.byCrate[crate] = pull;
      pulls.total += pull;
    }
    this.pulls[tile] = pulls;
    return pulls;
  }
}
