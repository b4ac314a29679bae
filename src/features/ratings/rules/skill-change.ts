// How a match moves a skill, and the guards that keep a trick from paying. tests/features/ratings/tricks.test.ts tries each.

import { at } from '../../../lib/at.ts';
import type { Player } from '../../../match/rules/match.ts';
import { type Duel, isAgainstPeople } from './duels.ts';
import type { Skill } from './skill.ts';
import { FIRST_RATING, muOf, openskill, POINTS_PER_MU, ratingOf } from './skill.ts';

/** This far above a bot or a newcomer, beating them gains nothing. */
const OUTGROWN_BY = 300;

/** With these two, trying a strong bot until a lucky win costs more than the win brings. */
const WIDEST_GAP_TO_BOTS = 400;
const LARGEST_GAIN_FROM_BOTS = 50;

/** So many of someone's first matches against bots alone cannot lower their rating. */
export const PROTECTED_MATCHES = 3;

/** A seat as it was before the match. */
export interface SeatSkill extends Skill {
  readonly isProvisional: boolean;
}

export interface Contest {
  readonly player: Player;
  readonly mates: readonly Player[];
  readonly duels: readonly Duel[];
  /** By seat. */
  readonly skills: readonly SeatSkill[];
  /** The player's wins less losses against each rival, in the last day. */
  readonly leads: ReadonlyMap<string, number>;
  /** Whether it is one of their `PROTECTED_MATCHES`. */
  readonly isProtected: boolean;
}

const mean = (numbers: readonly number[]) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** The mean of the duels, so that each can be discounted for what it is. */
export function skillAfter(contest: Contest): Skill {
  const { mu, sigma } = at(contest.skills, contest.player.seat);
  const changes = contest.duels.map((duel) => changeFrom(contest, duel));
  return {
    mu: mu + mean(changes.map((change) => change.mu)),
    sigma: sigma + mean(changes.map((change) => change.sigma)),
  };
}

function changeFrom(contest: Contest, duel: Duel): Skill {
  const { player, mates, skills } = contest;
  const own = at(skills, player.seat);
  // A friend counts as no weaker than the player, or one who lost on purpose would make every win an upset.
  const mateMus = mates.map(({ kind, seat }) => Math.max(at(skills, seat).mu, kind === 'bot' ? 0 : own.mu));
  const side = { mu: mean([own.mu, ...mateMus]), sigma: own.sigma };
  const rivals = duel.rivals.map(({ seat }) => at(skills, seat));
  const strongestBots = muOf(Math.max(ratingOf(side), FIRST_RATING) + WIDEST_GAP_TO_BOTS);
  const other = {
    mu: Math.min(mean(rivals.map(({ mu }) => mu)), isAgainstPeople(duel) ? Infinity : strongestBots),
    sigma: mean(rivals.map(({ sigma }) => sigma)),
  };

  const after = at(openskill.rate([[side], [other]], { score: [duel.outcome, 0] }).flat(), 0);
  const gain = after.mu - side.mu;
  const margin = ratingOf(own) - ratingOf(other);
  const weight = isAgainstPeople(duel)
    ? weightAgainstPeople(contest, duel, gain, margin)
    : weightAgainstBots(contest, gain, margin);
  return { mu: gain * weight, sigma: (after.sigma - own.sigma) * weight };
}

/** Neither farming a weak bot pays, nor a draw, nor hiding while strong ones knock each other out. */
function weightAgainstBots({ player, isProtected }: Contest, gain: number, margin: number): number {
  if (gain < 0) return isProtected ? 0 : 1;
  if (player.verdict !== 'won') return 0;
  return Math.min(1, LARGEST_GAIN_FROM_BOTS / POINTS_PER_MU / gain, Math.max(0, 1 - margin / OUTGROWN_BY));
}

/**
 * Halved for each step that the day's score between two people is from level. A rivalry that goes both ways
 * stays fully rated, and winning back a run of losses is worth only what they cost.
 */
function weightAgainstPeople(
  { skills, leads }: Contest,
  { people }: Duel,
  gain: number,
  margin: number,
): number {
  const areNewcomers = people.every(({ seat }) => at(skills, seat).isProvisional);
  if (gain > 0 && areNewcomers && margin >= OUTGROWN_BY) return 0;
  const stepsFromLevel = people.map(({ rivalId }) => {
    const lead = leads.get(rivalId) ?? 0;
    return Math.min(Math.abs(lead), Math.abs(lead + Math.sign(gain)));
  });
  return 0.5 ** Math.max(...stepsFromLevel);
}
