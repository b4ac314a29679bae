import { rating as newSkill, rate } from 'openskill';
import { at } from '../at.ts';
import { DAY } from '../durations.ts';
import type { Level } from '../games/game.ts';
import type { Skill } from '../store/ratings.ts';
import type { Match, Player } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { PERIODS, periodKey } from './periods.ts';

/** Less doubt than openskill's own, with which one first match would swing a rating by 150. */
const FIRST_SKILL: Skill = newSkill({ sigma: 5 });
const FIRST_RATING = 1000;
const POINTS_PER_MU = 30;

export const BOT_RATINGS: Record<Level, number> = { easy: 750, normal: 1100, hard: 1450, expert: 1750 };
const BOT_SIGMA = 1;

/** This far above a bot, beating it gains nothing. */
const OUTGROWN_BY = 300;

/** The estimate itself, with no discount for doubt, so that a win never lowers it and a loss never raises it. */
function ratingOf({ mu }: Skill): number {
  return Math.round(FIRST_RATING + (mu - FIRST_SKILL.mu) * POINTS_PER_MU);
}

function skillOf(store: Store, match: Match, { kind, userId }: Player): Skill {
  if (kind === 'bot') {
    return {
      mu: FIRST_SKILL.mu + (BOT_RATINGS[match.level] - FIRST_RATING) / POINTS_PER_MU,
      sigma: BOT_SIGMA,
    };
  }
  return (userId && store.ratings.skillOf(match, userId)) || FIRST_SKILL;
}

/** Moves the ratings and leaderboards of a ranked match's people, and notes each change on its player. */
export function rateMatch(store: Store, match: Match): void {
  const teams = [...new Set(match.players.map(({ team }) => team))].map((team) =>
    match.players.filter((player) => player.team === team),
  );
  const before = teams.map((team) => team.map((player) => skillOf(store, match, player)));
  const after = rate(before, { rank: teams.map((team) => at(team, 0).rank ?? 1) }).flat();

  for (const [index, player] of teams.flat().entries()) {
    const { userId, name } = player;
    if (userId === null || name === null) continue;
    const old = at(before.flat(), index);
    const full = at(after, index);
    const weight = weightOf(store, match, player, userId, old, full);
    const skill = {
      mu: old.mu + (full.mu - old.mu) * weight,
      sigma: old.sigma + (full.sigma - old.sigma) * weight,
    };
    player.ratingBefore = ratingOf(old);
    player.ratingAfter = ratingOf(skill);

    store.ratings.saveSkill(match, userId, name, skill);
    for (const period of PERIODS) {
      store.ratings.addResult({ ...match, period: periodKey(period, Date.now()) }, userId, {
        start: period === 'all' ? player.ratingBefore : 0,
        gain: player.ratingAfter - player.ratingBefore,
        won: player.verdict === 'won',
      });
    }
  }
}

/** How much of a change counts, from 0 to 1. Farming a weak bot or a willing friend soon counts for nothing. */
function weightOf(
  store: Store,
  match: Match,
  player: Player,
  userId: string,
  old: Skill,
  full: Skill,
): number {
  const direction = Math.sign(full.mu - old.mu);
  const rivalIds = match.players.flatMap((other) => (other.team !== player.team && other.userId) || []);
  if (rivalIds.length === 0) {
    const headroom = 1 - (ratingOf(old) - BOT_RATINGS[match.level]) / OUTGROWN_BY;
    return direction > 0 ? Math.min(1, Math.max(0, headroom)) : 1;
  }
  // Halved for each match of a one-sided day, so a rivalry that goes both ways stays fully rated.
  const repeats = rivalIds.map(
    (rivalId) => direction * store.history.leadOver(match, userId, rivalId, Date.now() - DAY),
  );
  return 0.5 ** Math.max(0, ...repeats);
}
