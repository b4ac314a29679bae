import { DAY, dateOf } from '../../../lib/durations.ts';
import type { SeasonLength } from '../../seasons/store.ts';
import type { Span } from '../store/ladder.ts';

/** What a leaderboard can be asked for. Commands and buttons carry these names. */
export const PERIODS = ['week', 'month', 'season', 'all', 'last-week', 'last-season'] as const;
export type Period = (typeof PERIODS)[number];

export const WEEK = 7 * DAY;

/** The calendar's week (from Monday), month or quarter that a time falls in, in UTC. */
export function spanOf(length: SeasonLength, time: number): Span {
  const date = new Date(time);
  if (length === 'week') {
    const from = time - (time % DAY) - ((date.getUTCDay() + 6) % 7) * DAY;
    return { from, to: from + WEEK };
  }
  const months = length === 'month' ? 1 : 3;
  const first = date.getUTCMonth() - (date.getUTCMonth() % months);
  const year = date.getUTCFullYear();
  return { from: Date.UTC(year, first), to: Date.UTC(year, first + months) };
}

/** Names the leaderboard that a time falls in: a week by its Monday, a month as YYYY-MM. */
export function periodKey(period: 'week' | 'month', time: number): string {
  const start = dateOf(spanOf(period, time).from);
  return period === 'week' ? start : start.slice(0, 7);
}
