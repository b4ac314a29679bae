import type { Seat } from '../game.ts';
import type { Item } from './cell.ts';
import type { Tile } from './grid.ts';

/** Something that happened in a turn. It is plain data, and gives away nothing that is still hidden. */
export type Event =
  | { kind: 'drop'; seat: Seat; tile: Tile }
  | { kind: 'detonate'; seat: Seat }
  /** `path` starts where the player stood and gains a tile for each step taken. */
  | { kind: 'walk'; seat: Seat; path: Tile[] }
  /** `seat` stayed on `tile` instead of stepping to `toward`, because of `other`. */
  | { kind: 'bump'; seat: Seat; other: Seat; tile: Tile; toward: Tile }
  | { kind: 'pickup'; seat: Seat; tile: Tile; item: Item }
  | { kind: 'push'; seat: Seat; from: Tile; to: Tile }
  | { kind: 'kick'; seat: Seat; from: Tile; to: Tile }
  /** One bomb's cross. `tiles` starts with its own tile and includes whatever stopped it, pillars apart. */
  | { kind: 'blast'; owner: Seat; tile: Tile; tiles: readonly Tile[] }
  /** A crate or box broke, scoring 1 for each of `seats`. */
  | { kind: 'crate'; seats: Seat[]; tile: Tile; item?: Item }
  | { kind: 'burn'; tile: Tile; item: Item }
  | { kind: 'shielded'; seat: Seat; tile: Tile }
  /** `by` lists the owners of the blasts. */
  | { kind: 'trap'; seat: Seat; tile: Tile; by: Seat[] }
  | { kind: 'needle'; seat: Seat; tile: Tile }
  | { kind: 'rescue'; seat: Seat; tile: Tile; by: Seat }
  /** `by` lists the owners of the blasts, or whoever burst the bubble; nobody if time ran out in it. */
  | { kind: 'knockout'; seat: Seat; tile: Tile; cause: 'blast' | 'burst' | 'time'; by: Seat[] }
  /** A point for ending the turn on the crown; `taken` unless the player had it the turn before too. */
  | { kind: 'crown'; seat: Seat; tile: Tile; taken: boolean }
  | { kind: 'crownJump'; from: Tile; to: Tile; toName: string };
