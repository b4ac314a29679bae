import { DAY, dateOf } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import { solvedDates } from './store.ts';

/** Days in a row with the puzzle solved, as of a day. A streak is alive until a whole day has passed without one. */
export function puzzleStreak(store: Store, userId: string, today = dateOf(Date.now())) {
  const dates = solvedDates(store, userId).filter((date) => date <= today);
  let run = 0;
  let best = 0;
  for (const [index, date] of dates.entries()) {
    run = dates[index - 1] === dateOf(Date.parse(date) - DAY) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  const isAlive = (dates.at(-1) ?? '') >= dateOf(Date.parse(today) - DAY);
  return { solved: dates.length, streak: isAlive ? run : 0, best };
}
