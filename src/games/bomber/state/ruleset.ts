import type { Item } from '../board/cell.ts';
import type { LayOut } from '../board/layouts.ts';
import type { Action } from './order-code.ts';
import type { Stage } from './turn.ts';

/** All that sets one game apart from another on this engine. */
export interface Ruleset {
  readonly id: 'bomber' | 'classic' | 'bubbles' | 'party';
  readonly version: number;
  readonly bombEmoji: string;
  /** The action of the pad's key below the bomb's. With `NO_ACTION` the pad has a key for help instead. */
  readonly secondKey: Action;
  readonly stages: readonly Stage[];
  /** Those of the stages by which bombs go off with nobody on the board. The danger map runs them. */
  readonly dangerStages: readonly Stage[];
  /** How Expert thinks: by tables of orders where players must outguess each other, by beam search in a race. */
  readonly botMethod: 'tables' | 'beam';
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
  readonly hearts: number;
  readonly sticks: number;
  readonly needles: number;
  /** What a player can hold. Each crate broken gives a stick of dynamite. */
  readonly mostSticks: number;
  readonly mostNeedles: number;
  /** Whether a trapped player who walks uses their needle without saying so. */
  readonly needlesOnWalk: boolean;
  /** For breaking a crate, and for hitting or trapping an enemy. */
  readonly cratePoints: number;
  readonly hitPoints: number;
  /** The share of crates that hold an item, and the bag from which each is drawn. */
  readonly itemShare: number;
  readonly items: readonly Item[];
  /** Whether everyone can see what the crates hold. */
  readonly openCrates: boolean;
  /** Whether a blast traps a player in a bubble, from which they may get out. */
  readonly blastsTrap: boolean;
  /** Whether whoever is hit or steps out can come back, so that only points count and only time ends the match. */
  readonly playersReturn: boolean;
  /** Whether the nine tiles round `crown` score, as a hill, and not that one alone. */
  readonly hasHill: boolean;
  /** Whether the crown may jump to the rim, where its holder has little room to dodge. */
  readonly crownOnRim: boolean;
  /** The turns after which the crown jumps. */
  readonly crownJumps: readonly number[];
  readonly winningLead: number;
  readonly lastTurn: number;
}
