import { DAY, dateOf } from '../../../lib/durations.ts';
import type { Span } from './ladder.ts';

export const WEEK = 7 * DAY;
export const LONGEST_QUARTER = 92 * DAY;

/** The calendar's week (from Monday), month or quarter that a time falls in, in UTC. */
export function spanOf(length: 'week' | 'month' | 'quarter', time: number): Span {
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
