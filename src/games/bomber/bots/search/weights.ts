import type { Ruleset } from '../../state/ruleset.ts';

/** What things are worth to Hard and Expert, in points unless said otherwise. They were tuned by self-play. */
const WEIGHTS = {
  /** A crate that a bomb on the board will break, and one that a remote bomb would. */
  crateComing: 0.9,
  remoteCrate: 0.7,
  /** Each crate that a bomb could hit from the best spot nearby, and the share of that left after each step. */
  lure: 0.45,
  lureFade: 0.72,
  /** How many crates an item lures like. */
  itemLure: 1.3,
  extraBomb: 0.7,
  extraReach: 0.25,
  inHand: 0.2,
  needle: 1.5,
  kick: 0.7,
  remote: 0.2,
  shield: 0.1,
  /** The cost of having a single exit with an enemy near. */
  cramped: 3,
  /** How many steps a crate on the way to the crown counts as. */
  digSteps: 6,
  /** Each turn that a player could spend on the crown if alone, and each that nobody can take from them. */
  crownNear: 0.3,
  crownHeld: 0.45,
  /** The turns that an enemy needs, once at the crown, to bomb its holder off. */
  crownGrace: 2.5,
  tiebreak: 0.3,
  /** The first heart or needle in reserve, and the first stick; the share of that for a stick still in its crate. */
  spareLife: 3,
  stick: 1,
  stickComing: 0.7,
  /** Standing on spikes with a bubble in hand and an enemy near. */
  onSpikes: 0.6,
  /** The lead that makes a win fairly likely on the last turn. */
  leadScale: 3,
  /** The most that chance adds to an order's worth for Hard, with an enemy in reach. */
  whim: 0.01,
  /** The chance that Hard gives to a close enemy's not playing as Normal would. */
  surprise: 0.5,
  /** And to their staying put on the crown, whatever threatens it. */
  sitting: 0,
  /** The chance that Expert gives to an enemy's walking as if they were alone, to the crown or staying on it. */
  heedless: 0,
  /** Hard's liking for the order that Normal would give. */
  pipeline: 0.15,
  /** Hard's dislike of standing in a blast's line with no cover that it is sure to reach first. */
  raceForCover: 3,
  /** Hard's hunting: a trap that springs next turn, a bomb that would close every exit, and each step nearer. */
  trap: 4,
  menace: 6,
  stalking: 0.08,
};

export type Weights = typeof WEIGHTS;

/** For Classic's reviews. With one step a turn and a long match, distance matters less and equipment more. */
const CLASSIC_WEIGHTS: Weights = {
  ...WEIGHTS,
  crateComing: 0.95,
  lure: 0.35,
  lureFade: 0.92,
  itemLure: 0.6,
  extraBomb: 1.2,
  extraReach: 0.7,
  inHand: 0.1,
  cramped: 0.7,
};

/** Where hits score, the crown is hard to hold, and Hard must not be easy to read. */
const FIGHT_WEIGHTS: Weights = {
  ...WEIGHTS,
  lure: 0.15,
  spareLife: 1.5,
  onSpikes: 1,
  surprise: 0.15,
  sitting: 0.3,
  // At 0.3 it takes such risks that a careful enemy beats it two times in three.
  heedless: 0.12,
  needle: 0,
  cramped: 2,
  crownGrace: 1,
  whim: 1.5,
  pipeline: 0.6,
  trap: 0,
  menace: 0,
  raceForCover: 1,
};

export const weightsFor = (rules: Ruleset): Weights =>
  rules.botMethod === 'beam' ? CLASSIC_WEIGHTS : rules.hitPoints > 0 ? FIGHT_WEIGHTS : WEIGHTS;
