// Every row of a leaderboard is worked out again from its person's results, so adding and voiding one are alike.
import { DAY } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import { keptUntil, LONGEST_SEASON, MATCHES_TO_PLACE, seasonKey, seasonPoints } from '../seasons/seasons.ts';
import { overallTally } from './history.ts';
import { periodKey, spanOf, WEEK } from './rules/periods.ts';
import { MATCHES_TO_SETTLE } from './rules/skill.ts';
import { amongPeople, type Competitor, type Span } from './store/ladder.ts';
import type { Score } from './store/ratings.ts';

/** After this long with no rated match, someone is left off the all-time leaderboard until their next. */
export const INACTIVE_AFTER = 60 * DAY;

/** Winning back a recent fall is no gain, but for as much as a rating swings by luck. */
const FALLS_REMEMBERED_FOR = 60 * DAY;
const ORDINARY_SWING = 50;

/** Few enough rows that clearing them holds up no tap. */
const STALE_BATCH = 200;

type Row = Score & { staleAt: number };

/** On the all-time leaderboard. */
export function rankOf(store: Store, competitor: Competitor): number | null {
  return store.ratings.standingOf({ ...competitor, period: 'all' }, competitor.userId)?.rank ?? null;
}

/** Brings a person's rows up to date on every leaderboard that a time falls in. Needs a transaction. */
export function refreshStandings(store: Store, competitor: Competitor, time: number): void {
  store.exclusions.recognise(competitor.ladderId, competitor.userId);
  const isExcluded = !!store.exclusions.reasonFor(competitor.ladderId, competitor.userId);
  const season = store.seasons.runningAt(competitor.ladderId, time);
  const [week, month] = [spanOf('week', time), spanOf('month', time)];

  for (const on of [competitor, amongPeople(competitor)]) {
    const last = store.results.last(on);
    if (!last) continue;
    const save = (period: string, row: Row) => store.ratings.saveStanding(on, period, { ...row, isExcluded });
    const activeUntil = last.endedAt + INACTIVE_AFTER;
    save('all', {
      points: last.rating,
      played: last.number,
      won: overallTally(store.results.tallies(on)).won,
      qualifies: activeUntil > Date.now(),
      staleAt: activeUntil,
    });
    save(periodKey('week', time), { ...gainIn(store, on, week), staleAt: week.to + WEEK });
    save(periodKey('month', time), { ...gainIn(store, on, month), staleAt: month.to });
    if (!season || season.isClosed) continue;
    const span = { from: season.startsAt, to: season.endsAt };
    const totals = store.results.totalsIn(on, span);
    save(seasonKey(season), {
      ...totals,
      points: seasonPoints(store.encounters.leadsIn(competitor, span), { countsBots: on === competitor }),
      qualifies: totals.played >= MATCHES_TO_PLACE,
      staleAt: keptUntil(season),
    });
  }
}

function gainIn(store: Store, competitor: Competitor, span: Span): Score {
  const { played, won, gain, rating } = store.results.totalsIn(competitor, span);
  const before = { from: span.from - FALLS_REMEMBERED_FOR, to: span.from };
  const floor = (store.results.bestIn(competitor, before, MATCHES_TO_SETTLE) ?? -Infinity) - ORDINARY_SWING;
  const points = gain > 0 ? Math.min(gain, Math.max(0, rating - floor)) : gain;
  return { points, played, won, qualifies: true };
}

/** Drops the inactive from leaderboards, and deletes a little more of what nothing shows or reads any more. */
export function tidyLadders(store: Store): void {
  const now = Date.now();
  if (store.ratings.hasStale(now))
    store.unsyncedTransaction(() => store.ratings.clearStale(now, STALE_BATCH));
  store.encounters.removeTraces(now - LONGEST_SEASON);
}
