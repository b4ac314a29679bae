import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import { NOWHERE, type Tile } from '../../board/grid.ts';
import { NEVER } from '../../state/position.ts';
import type { Forecast, Standing } from './forecast.ts';
import { type Course, Placement } from './placement.ts';
import { turnsBefore } from './terrain.ts';
import { WEIGHTS } from './weights.ts';

/** A player's drops and pickups, and what they come to. */
export interface Plan {
  readonly forecast: Forecast;
  /** Equal for plans with the same drops and items, whenever those were picked up. */
  readonly hash: number;
  readonly itemWorth: number;
  readonly crateWorth: number;
  /** The crates that it breaks. */
  readonly taken: readonly Tile[];
}

/** Scatters the bits of a small number, so that different sets of them have different XORs. */
function scatter(value: number): number {
  const product = Math.imul(value + 1, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b);
}

/** Values one seat's plans. Whatever comes sooner is worth more, or it would put every bomb off for ever. */
export class Race {
  readonly placement: Placement;
  private readonly discounts = [1];
  private readonly crateWorths: number[];
  private readonly spite: number;
  /** Items and bombs in hand matter only while there are crates to use them on. */
  private readonly need: number;

  constructor(
    readonly start: Forecast,
    readonly seat: Seat,
    standing: Standing,
    enemies: readonly Course[],
  ) {
    for (let turn = 0; turn < 32; turn++) this.discounts.push(at(this.discounts, turn) * WEIGHTS.discount);
    this.placement = new Placement(start, standing, enemies);
    this.spite = WEIGHTS.spite / Math.max(1, enemies.length);
    this.need = Math.min(1, 0.1 + standing.cratesLeft / WEIGHTS.plenty);
    this.crateWorths = start.terrain.items.map(
      (item, tile) => 1 + (item ? WEIGHTS.uncover * this.itemWorth(start, tile) : 0),
    );
  }

  emptyPlan(): Plan {
    return this.rate(this.start, 0, 0);
  }

  afterDrop({ forecast, hash, itemWorth }: Plan, tile: Tile, turn: number): Plan {
    return this.rate(forecast.withDrop(this.seat, tile, turn), hash ^ scatter(tile * 32 + turn), itemWorth);
  }

  afterPickup({ forecast, hash, itemWorth }: Plan, tile: Tile, turn: number): Plan {
    const isStolen = at(this.start.blasts.takenAt, tile) !== NEVER;
    const worth = this.need * this.itemWorth(forecast, tile) * (isStolen ? 1 + WEIGHTS.steal : 1);
    const after = forecast.withPickup(this.seat, tile, turn);
    return this.rate(after, hash ^ scatter(tile * 32 + 31), itemWorth + worth * at(this.discounts, turn));
  }

  /** Charging for bombs that are out lets a line that saves one for a better place keep up with one that spends it. */
  worth({ forecast, itemWorth, crateWorth }: Plan, turn: number): number {
    const { drops, blownAt } = forecast.blasts;
    const longest = forecast.terrain.position.rules.fuse + 1;
    let waiting = 0;
    for (let index = 0; index < drops.length; index++) {
      if (drops[index]?.seat !== this.seat) continue;
      waiting += Math.max(0, Math.min(longest, (blownAt[index] ?? 0) + 1 - turn));
    }
    return itemWorth + crateWorth - WEIGHTS.waiting * this.need * waiting * (this.discounts[turn] ?? 0);
  }

  placeWorth({ taken }: Plan, tile: Tile, turn: number): number {
    return this.placement.amongCrates(tile, taken) * (this.discounts[turn] ?? 0);
  }

  /** Whether a bomb here could reach a crate that the plan does not break already. It spares most forecasts. */
  hasTarget({ forecast, taken }: Plan, centre: Tile, turn: number): boolean {
    const { neighbours, isCrate } = forecast.terrain;
    const { reach } = at(forecast.kits, this.seat);
    for (let heading = 0; heading < 4; heading++) {
      for (let length = 0, tile = centre; length < reach; length++) {
        tile = neighbours[tile * 4 + heading] ?? NOWHERE;
        if (tile === NOWHERE) break;
        const isStanding = isCrate[tile] && !((forecast.blasts.fire[tile] ?? 0) & turnsBefore(turn));
        if (isStanding && !taken.includes(tile)) return true;
      }
    }
    return false;
  }

  private rate(forecast: Forecast, hash: number, itemWorth: number): Plan {
    const taken = [];
    let crateWorth = 0;
    for (const { seat, tile, turn } of forecast.blasts.broken) {
      if (seat === this.seat) taken.push(tile);
      crateWorth +=
        (seat === this.seat ? (this.crateWorths[tile] ?? 0) : -this.spite) * (this.discounts[turn] ?? 0);
    }
    return { forecast, hash, itemWorth, crateWorth, taken };
  }

  private itemWorth({ kits, terrain }: Forecast, tile: Tile): number {
    const { capacity, reach } = at(kits, this.seat);
    const { rules } = terrain.position;
    return terrain.items[tile] === 'bomb'
      ? WEIGHTS.bomb * WEIGHTS.nextBomb ** (capacity - rules.bombs)
      : WEIGHTS.reach * WEIGHTS.nextReach ** (reach - rules.reach);
  }
}
