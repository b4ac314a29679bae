import { DAY, dateOf } from '../durations.ts';
import type { Store } from '../store/store.ts';

/** Days in a row with the puzzle solved. A streak is alive until a whole day has passed without one. */
export function puzzleStreak(store: Store, userId: string) {
  const dates = store.puzzleAttempts.solvedDates(userId);
  let run = 0;
  let best = 0;
  for (const [index, date] of dates.entries()) {
    run = dates[index - 1] === dateOf(Date.parse(date) - DAY) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  const isAlive = (dates.at(-1) ?? '') >= dateOf(Date.now() - DAY);
  return { solved: dates.length, streak: isAlive ? run : 0, best };
}
