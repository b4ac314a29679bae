import { jobTable } from '../../match/sql/jobs.ts';
// Every row of a leaderboard is worked out again from its person's results, so adding and voiding one are alike.

import { DAY } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import { amongPeople, type Competitor, type Span } from './rules/ladder.ts';
import { LONGEST_QUARTER, periodKey, spanOf, WEEK } from './rules/periods.ts';
import { MATCHES_TO_SETTLE } from './rules/skill.ts';
import { encounterTable } from './store/encounters.ts';
import { exclusionTable } from './store/exclusions.ts';
import { overallTally } from './store/history.ts';
import type { Score } from './store/ratings.ts';
import { ratingTable } from './store/ratings.ts';
import type { Result } from './store/results.ts';
import { resultTable } from './store/results.ts';

/** After this long with no rated match, someone is left off the all-time leaderboard until their next. */
export const INACTIVE_AFTER = 60 * DAY;

/** Winning back a recent fall is no gain, but for as much as a rating swings by luck. */
const FALLS_REMEMBERED_FOR = 60 * DAY;
const ORDINARY_SWING = 50;

/** Few enough rows that clearing them holds up no tap. */
const STALE_BATCH = 200;

type StandingRow = Score & { staleAt: number };

/** On the all-time leaderboard. */
export function rankOf(store: Store, competitor: Competitor): number | null {
  return ratingTable(store).standingOf({ ...competitor, period: 'all' }, competitor.userId)?.rank ?? null;
}

/** Brings a person's rows up to date for all time, and for the week and the month of a time. Needs a transaction. */
export function refreshStandings(store: Store, competitor: Competitor, time: number): void {
  exclusionTable(store).recognise(competitor.ladderId, competitor.userId);
  const [week, month] = [spanOf('week', time), spanOf('month', time)];
  saveStandings(store, competitor, (on, last) => ({
    all: {
      points: last.rating,
      played: last.number,
      won: overallTally(resultTable(store).tallies(on)).won,
      qualifies: last.endedAt + INACTIVE_AFTER > Date.now(),
      staleAt: last.endedAt + INACTIVE_AFTER,
    },
    [periodKey('week', time)]: { ...gainIn(store, on, week), staleAt: week.to + WEEK },
    [periodKey('month', time)]: { ...gainIn(store, on, month), staleAt: month.to },
  }));
}

/** Saves a person's rows, by period, on their ladder and on the one among people, wherever they have a result. */
export function saveStandings(
  store: Store,
  competitor: Competitor,
  rowsOn: (on: Competitor, last: Result) => Record<string, StandingRow>,
): void {
  if (jobTable(store).isErasing(competitor.userId)) return;
  const isExcluded = !!exclusionTable(store).reasonFor(competitor.ladderId, competitor.userId);
  for (const on of [competitor, amongPeople(competitor)]) {
    const last = resultTable(store).last(on);
    for (const [period, row] of Object.entries(last ? rowsOn(on, last) : {}))
      ratingTable(store).saveStanding(on, period, { ...row, isExcluded });
  }
}

function gainIn(store: Store, competitor: Competitor, span: Span): Score {
  const { played, won, gain, rating } = resultTable(store).totalsIn(competitor, span);
  const before = { from: span.from - FALLS_REMEMBERED_FOR, to: span.from };
  const floor =
    (resultTable(store).bestIn(competitor, before, MATCHES_TO_SETTLE) ?? -Infinity) - ORDINARY_SWING;
  const points = gain > 0 ? Math.min(gain, Math.max(0, rating - floor)) : gain;
  return { points, played, won, qualifies: true };
}

/** Drops the inactive from leaderboards, and deletes a little more of what nothing shows or reads any more. */
export function tidyLadders(store: Store): void {
  const now = Date.now();
  if (ratingTable(store).hasStale(now))
    store.unsyncedTransaction(() => ratingTable(store).clearStale(now, STALE_BATCH));
  encounterTable(store).removeTraces(now - LONGEST_QUARTER, STALE_BATCH);
}
