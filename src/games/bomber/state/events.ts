import type { Seat } from '../../kit/game.ts';
import type { Item } from '../board/cell.ts';
import type { Tile } from '../board/grid.ts';

/** Something that happened in a turn. It is plain data, and gives away nothing that is still hidden. */
export type Event =
  | { kind: 'drop'; seat: Seat; tile: Tile }
  /** A stick's flight. Its blast follows. */
  | { kind: 'throw'; seat: Seat; from: Tile; to: Tile }
  | { kind: 'detonate'; seat: Seat }
  /** `path` starts where the player stood and gains a tile for each step taken. */
  | { kind: 'walk'; seat: Seat; path: Tile[] }
  /** `seat` stayed on `tile` instead of stepping to `toward`, because of `other`. */
  | { kind: 'bump'; seat: Seat; other: Seat; tile: Tile; toward: Tile }
  | { kind: 'pickup'; seat: Seat; tile: Tile; item: Item }
  | { kind: 'push'; seat: Seat; from: Tile; to: Tile }
  | { kind: 'kick'; seat: Seat; from: Tile; to: Tile }
  /** One bomb's or stick's cross. `tiles` starts with its own tile and includes whatever stopped it, pillars apart. */
  | { kind: 'blast'; owner: Seat; tile: Tile; tiles: readonly Tile[]; isStick?: true }
  /** A crate or box broke, scoring the rules' `cratePoints` for each of `seats`. */
  | { kind: 'crate'; seats: Seat[]; tile: Tile; item?: Item }
  /** The crate on `tile` gave the seat a stick of dynamite. */
  | { kind: 'stick'; seat: Seat; tile: Tile }
  | { kind: 'burn'; tile: Tile; item: Item }
  | { kind: 'shielded'; seat: Seat; tile: Tile }
  /**
   * A heart lost, with `hearts` left; a knockout follows the last. `by` lists the owners of the blasts, and
   * `scorers` the enemies among them, who get the rules' `hitPoints`. A bomb that a stick set off counts as
   * that stick, and a hit by both kinds as a stick's.
   */
  | {
      kind: 'hit';
      seat: Seat;
      tile: Tile;
      by: Seat[];
      scorers: Seat[];
      weapon: 'bomb' | 'stick';
      hearts: number;
    }
  /** `by` and `scorers` are as for a hit. There are no `scorers` under rules that give no points for it. */
  | { kind: 'trap'; seat: Seat; tile: Tile; by: Seat[]; scorers?: Seat[] }
  | { kind: 'needle'; seat: Seat; tile: Tile }
  | { kind: 'rescue'; seat: Seat; tile: Tile; by: Seat }
  /** `by` lists the owners of the blasts, or whoever burst the bubble; nobody if time ran out in it. */
  | { kind: 'knockout'; seat: Seat; tile: Tile; cause: 'blast' | 'burst' | 'time'; by: Seat[] }
  /** A point for ending the turn on the crown or the hill; `taken` unless the player had it the turn before too. */
  | { kind: 'crown'; seat: Seat; tile: Tile; taken: boolean }
  /** In Party, whoever was hit is back on the field, on `tile`. No knockout follows a hit there. */
  | { kind: 'return'; seat: Seat; tile: Tile }
  /** In Party, the seat has gone ahead of all others. */
  | { kind: 'lead'; seat: Seat; score: number }
  /** The crown will jump to `to` at the end of the coming turn. */
  | { kind: 'crownNext'; to: Tile; toName: string }
  | { kind: 'crownJump'; from: Tile; to: Tile; toName: string };
