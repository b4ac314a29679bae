import { fieldLayout } from '../board/field.ts';
import {
  BUBBLES_2_MAPS,
  BUBBLES_MAPS,
  bomberLayout,
  classicLayout,
  drawnLayout,
  laneLayout,
} from '../board/layouts.ts';
import { withAnyStart } from '../board/starts.ts';
import { clearRubble, endSoonAfterLastCrate, explode } from '../stages/blasts.ts';
import { detonate, drop, popOnSpikes } from '../stages/bombs.ts';
import { announceCrown, jumpAsAnnounced, jumpCrown, scoreCrown } from '../stages/crown.ts';
import { knockOut, loseHearts } from '../stages/hits.ts';
import { wearShields } from '../stages/items.ts';
import { announceLeader, comeBack, handOutSticks, takeHits } from '../stages/party.ts';
import { slide } from '../stages/shove.ts';
import { throwSticks } from '../stages/sticks.ts';
import { runOutOfAir, trap, useNeedles } from '../stages/traps.ts';
import { walk } from '../stages/walk.ts';
import { DETONATE, NO_ACTION, THROW } from '../state/order-code.ts';
import type { Ruleset } from '../state/ruleset.ts';
import type { Stage } from '../state/turn.ts';

/** None of what Bubbles, Party and the later rules brought. */
const FIRST_RULES = {
  version: 1,
  secondKey: NO_ACTION,
  hearts: 1,
  sticks: 0,
  needles: 0,
  mostSticks: 0,
  mostNeedles: Number.POSITIVE_INFINITY,
  needlesOnWalk: false,
  cratePoints: 1,
  hitPoints: 0,
  blastsTrap: false,
  playersReturn: false,
  hasHill: false,
  crownOnRim: true,
};

export const BOMBER: Ruleset = {
  ...FIRST_RULES,
  id: 'bomber',
  bombEmoji: '💣',
  stages: [drop, walk, explode, knockOut, clearRubble, scoreCrown, jumpCrown],
  dangerStages: [explode, clearRubble],
  botMethod: 'tables',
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
  crownJumps: [10, 15, 20, 25],
  winningLead: 8,
  lastTurn: 30,
};

/** Classic's turn up to its explosion. */
export const CLASSIC_MOVE: readonly Stage[] = [drop, walk, clearRubble];

/**
 * CodinGame's Hypersonic, whose turn is: explode, drop, walk, clear. Ours is the same cycle cut after the
 * explosion, so that people see its result before they choose; our fuse of 7 is its 8.
 */
export const CLASSIC: Ruleset = {
  ...FIRST_RULES,
  id: 'classic',
  bombEmoji: '💣',
  stages: [...CLASSIC_MOVE, explode, knockOut, endSoonAfterLastCrate],
  dangerStages: [clearRubble, explode],
  botMethod: 'beam',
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
  crownJumps: [],
  winningLead: Number.POSITIVE_INFINITY,
  lastTurn: 200,
};

const BUBBLES_TURN = [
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
];

export const BUBBLES: Ruleset = {
  ...BOMBER,
  id: 'bubbles',
  bombEmoji: '💧',
  stages: [...BUBBLES_TURN, jumpCrown],
  dangerStages: [popOnSpikes, explode, clearRubble],
  layOut: drawnLayout(BUBBLES_MAPS),
  blastsTrap: true,
  reach: 2,
  itemShare: 0.6,
  items: ['bomb', 'bomb', 'reach', 'reach', 'needle', 'needle', 'shield', 'remote', 'kick', 'kick'],
};

/** A short fight round a crown that jumps fairly. */
const SECOND_RULES = {
  version: 2,
  cratePoints: 0,
  hitPoints: 3,
  crownJumps: [8, 12, 16],
  winningLead: Number.POSITIVE_INFINITY,
  lastTurn: 20,
};

export const BOMBER_2: Ruleset = {
  ...BOMBER,
  ...SECOND_RULES,
  secondKey: THROW,
  stages: [
    drop,
    walk,
    throwSticks,
    explode,
    loseHearts,
    clearRubble,
    scoreCrown,
    jumpAsAnnounced,
    announceCrown,
  ],
  layOut: laneLayout,
  hearts: 3,
  sticks: 1,
  mostSticks: 3,
};

export const BUBBLES_2: Ruleset = {
  ...BUBBLES,
  ...SECOND_RULES,
  secondKey: DETONATE,
  stages: [...BUBBLES_TURN, jumpAsAnnounced, announceCrown],
  layOut: drawnLayout(BUBBLES_2_MAPS),
  reach: 3,
  needles: 1,
  mostNeedles: 1,
  needlesOnWalk: true,
  items: ['bomb', 'reach', 'needle', 'needle', 'needle', 'shield', 'remote', 'kick'],
};

/** The start varies, and the crown never jumps to the rim. */
const thirdRules = (second: Ruleset): Ruleset => ({
  ...second,
  version: 3,
  crownOnRim: false,
  layOut: withAnyStart(second.layOut),
});

export const BOMBER_3 = thirdRules(BOMBER_2);
/** Two needles are as good as Bomber's three hearts. */
export const BUBBLES_3: Ruleset = { ...thirdRules(BUBBLES_2), needles: 2, mostNeedles: 2 };

/** Bomber for a crowd: seats are open, a hit puts nobody out, and a hill takes the crown's place. */
export const PARTY: Ruleset = {
  ...BOMBER_2,
  id: 'party',
  version: 1,
  stages: [
    drop,
    walk,
    throwSticks,
    explode,
    takeHits,
    wearShields,
    clearRubble,
    scoreCrown,
    comeBack,
    handOutSticks,
    announceLeader,
  ],
  layOut: fieldLayout,
  playersReturn: true,
  hasHill: true,
  hasTeams: false,
  hearts: 1,
  bombs: 1,
  reach: 2,
  mostSticks: 2,
  itemShare: 0,
  crownJumps: [],
};

/** The games with fixed seats, each one's oldest version first. */
export const RULESETS = [BOMBER, CLASSIC, BUBBLES, BOMBER_2, BUBBLES_2, BOMBER_3, BUBBLES_3];
