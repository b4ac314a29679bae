import type { Item } from './cell.ts';
import { bomberLayout, classicLayout, drawnLayout, type LayOut } from './layouts.ts';
import { clearRubble, endSoonAfterLastCrate, explode, knockOut } from './stages/blasts.ts';
import { detonate, drop, popOnSpikes } from './stages/bombs.ts';
import { jumpCrown, scoreCrown } from './stages/crown.ts';
import { wearShields } from './stages/items.ts';
import { slide } from './stages/shove.ts';
import { runOutOfAir, trap, useNeedles } from './stages/traps.ts';
import { walk } from './stages/walk.ts';
import type { Stage } from './turn.ts';

/** All that sets one game apart from another on this engine. */
export interface Ruleset {
  readonly id: 'bomber' | 'classic' | 'bubbles';
  readonly version: number;
  readonly bombEmoji: string;
  readonly stages: readonly Stage[];
  readonly layOut: LayOut;
  readonly hasTeams: boolean;
  /** The longest walk in one turn: 1 or 2. */
  readonly steps: number;
  /** Whether players stop each other, rather than share a tile. */
  readonly bumping: boolean;
  /** The number on a bomb after its drop: it goes off at the end of that many more moves. */
  readonly fuse: number;
  /** What a player starts with. */
  readonly bombs: number;
  readonly reach: number;
  /** The share of crates that hold an item, and the bag from which each is drawn. */
  readonly itemShare: number;
  readonly items: readonly Item[];
  /** Whether everyone can see what the crates hold. */
  readonly openCrates: boolean;
  readonly hasCrown: boolean;
  /** The turns after which the crown jumps. */
  readonly crownJumps: readonly number[];
  readonly winningLead: number;
  readonly lastTurn: number;
}

export const BOMBER: Ruleset = {
  id: 'bomber',
  version: 1,
  bombEmoji: '💣',
  stages: [drop, walk, explode, knockOut, clearRubble, scoreCrown, jumpCrown],
  layOut: bomberLayout,
  hasTeams: true,
  steps: 2,
  bumping: true,
  fuse: 2,
  bombs: 2,
  reach: 3,
  itemShare: 0.4,
  items: ['bomb', 'reach'],
  openCrates: false,
  hasCrown: true,
  crownJumps: [10, 15, 20, 25],
  winningLead: 8,
  lastTurn: 30,
};

/**
 * CodinGame's Hypersonic, whose turn is: explode, drop, walk, clear. Ours is the same cycle cut after the
 * explosion, so that people see its result before they choose; our fuse of 7 is its 8.
 */
export const CLASSIC: Ruleset = {
  id: 'classic',
  version: 1,
  bombEmoji: '💣',
  stages: [drop, walk, clearRubble, explode, knockOut, endSoonAfterLastCrate],
  layOut: classicLayout,
  hasTeams: false,
  steps: 1,
  bumping: false,
  fuse: 7,
  bombs: 1,
  reach: 2,
  itemShare: 2 / 3,
  items: ['bomb', 'reach'],
  openCrates: true,
  hasCrown: false,
  crownJumps: [],
  winningLead: Number.POSITIVE_INFINITY,
  lastTurn: 200,
};

export const BUBBLES: Ruleset = {
  ...BOMBER,
  id: 'bubbles',
  version: 1,
  bombEmoji: '💧',
  stages: [
    useNeedles,
    detonate,
    drop,
    walk,
    slide,
    popOnSpikes,
    runOutOfAir,
    explode,
    trap,
    wearShields,
    clearRubble,
    scoreCrown,
    jumpCrown,
  ],
  layOut: drawnLayout,
  reach: 2,
  itemShare: 0.6,
  items: ['bomb', 'bomb', 'reach', 'reach', 'needle', 'needle', 'shield', 'remote', 'kick', 'kick'],
};

export const RULESETS = [BOMBER, CLASSIC, BUBBLES];
