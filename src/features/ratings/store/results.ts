import { ROWS_A_STEP, type Sql } from '../../../db/sql.ts';
import { tableOf } from '../../../db/table.ts';
import type { Level } from '../../../games/kit/game.ts';
import type { Verdict } from '../../../match/rules/match.ts';
import { BEING_ERASED } from '../../../match/sql/jobs.ts';
import type { Store } from '../../../match/store.ts';
import type { Competitor, Span } from '../rules/ladder.ts';
import { IN_SPAN, OF_COMPETITOR } from './conditions.ts';

/** The level of the bots, if nobody but bots stood against someone. */
export type Opposition = Level | 'people';

export type Tally = Record<Verdict, number>;

/** What one rated match did for one competitor. */
export interface NewResult {
  readonly matchId: number;
  readonly endedAt: number;
  readonly against: Opposition;
  readonly verdict: Verdict;
  readonly gain: number;
  /** After it. */
  readonly rating: number;
  /** On the all-time leaderboard. */
  readonly rankBefore: number | null;
  readonly rankAfter: number | null;
}

export interface Result extends NewResult {
  /** From 1, so the last one's is the number of matches played. */
  readonly number: number;
  /** Wins in a row, up to and with this one. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** Each competitor's rated results, in order. No question here reads all of someone's history. */
class Results {
  constructor(private readonly sql: Sql) {}

  add(competitor: Competitor, result: NewResult): void {
    this.addAfter(competitor, this.last(competitor), result);
  }

  private addAfter(competitor: Competitor, last: Result | undefined, result: NewResult): Result {
    const streak = result.verdict === 'won' ? (last?.streak ?? 0) + 1 : 0;
    const added = {
      ...result,
      number: (last?.number ?? 0) + 1,
      streak,
      bestStreak: Math.max(streak, last?.bestStreak ?? 0),
    };
    this.sql.insert('results', { ...added, ...competitor });
    return added;
  }

  /** Notes the rank that the last result led to. */
  setRankAfter(competitor: Competitor, rank: number | null): void {
    this.sql.run(`UPDATE results SET rankAfter = :rank WHERE ${OF_COMPETITOR} ORDER BY number DESC LIMIT 1`, {
      ...competitor,
      rank,
    });
  }

  last(competitor: Competitor): Result | undefined {
    return this.sql.first(
      `SELECT * FROM results WHERE ${OF_COMPETITOR} ORDER BY number DESC LIMIT 1`,
      competitor,
    );
  }

  of(competitor: Competitor, { id, endedAt }: { id: number; endedAt: number | null }): Result | undefined {
    return this.sql.first(
      `SELECT * FROM results INDEXED BY resultsByTime WHERE ${OF_COMPETITOR} AND endedAt = :endedAt AND matchId = :id`,
      { ...competitor, id, endedAt },
    );
  }

  /** In any game, newest first. */
  lastMatchIds(ladderId: string, userId: string, limit: number): number[] {
    return this.sql.column(
      `SELECT matchId FROM results WHERE (userId, ladderId) = (:userId, :ladderId) AND :userId NOT IN ${BEING_ERASED}
       ORDER BY endedAt DESC LIMIT :limit`,
      { ladderId, userId, limit },
    );
  }

  /** The rating held after a number of matches, and after each one since. */
  ratingsSince(competitor: Competitor, matches: number): number[] {
    return this.sql.column(
      `SELECT rating FROM (
         SELECT :matches AS number, rating - gain AS rating FROM results WHERE ${OF_COMPETITOR} AND number = :matches + 1
         UNION ALL SELECT number, rating FROM results WHERE ${OF_COMPETITOR} AND number > :matches
       ) ORDER BY number`,
      { ...competitor, matches },
    );
  }

  /** The rating is the one held at its end. */
  totalsIn(
    competitor: Competitor,
    span: Span,
  ): { played: number; won: number; gain: number; rating: number } {
    // With max(), SQLite takes the bare column from the row that has the maximum.
    const totals = this.sql.first<ReturnType<Results['totalsIn']>>(
      `SELECT count(*) AS played, sum(verdict = 'won') AS won, sum(gain) AS gain, max(number), rating
       FROM results INDEXED BY resultsByTime WHERE ${OF_COMPETITOR} AND ${IN_SPAN} GROUP BY userId`,
      { ...competitor, ...span },
    );
    return totals ?? { played: 0, won: 0, gain: 0, rating: 0 };
  }

  /** The best rating reached in a span, leaving out someone's first matches. */
  bestIn(competitor: Competitor, span: Span, firstMatches: number): number | undefined {
    return this.sql.column<number>(
      `SELECT rating FROM results INDEXED BY resultsByTime
       WHERE ${OF_COMPETITOR} AND ${IN_SPAN} AND number >= :firstMatches ORDER BY rating DESC LIMIT 1`,
      { ...competitor, ...span, firstMatches },
    )[0];
  }

  countAgainstBots(competitor: Competitor): number {
    return this.sql.number(
      `SELECT total(matches) FROM tallies WHERE ${OF_COMPETITOR} AND against <> 'people'`,
      competitor,
    );
  }

  /** Oldest first. */
  firstIdsAgainstBots(competitor: Competitor, limit: number): number[] {
    return this.sql.column(
      `SELECT matchId FROM results WHERE ${OF_COMPETITOR} AND against <> 'people' ORDER BY number LIMIT :limit`,
      { ...competitor, limit },
    );
  }

  tallies(competitor: Competitor): Map<Opposition, Tally> {
    const rows = this.sql.all<Tally & { against: Opposition }>(
      `SELECT against, sum(matches * (verdict = 'won')) AS won, sum(matches * (verdict = 'drawn')) AS drawn,
         sum(matches * (verdict = 'lost')) AS lost
       FROM tallies WHERE ${OF_COMPETITOR} AND matches > 0 GROUP BY against`,
      competitor,
    );
    return new Map(rows.map(({ against, ...tally }) => [against, tally]));
  }

  /**
   * Moves a result behind a few of those that follow it, as if it had been played after them, so that the history
   * is whole at every step. Returns whether it was the last already.
   */
  moveLater(competitor: Competitor, result: Result): boolean {
    const values = { ...competitor, number: result.number };
    const passed = this.sql.all<Result>(
      `SELECT * FROM results WHERE ${OF_COMPETITOR} AND number > :number ORDER BY number LIMIT ${ROWS_A_STEP}`,
      values,
    );
    const end = passed.at(-1);
    if (!end) return true;
    this.sql.run(`DELETE FROM results WHERE ${OF_COMPETITOR} AND number BETWEEN :number AND :end`, {
      ...values,
      end: end.number,
    });
    let last = this.sql.first<Result>(
      `SELECT * FROM results WHERE ${OF_COMPETITOR} AND number = :number - 1`,
      values,
    );
    for (const later of passed)
      last = this.addAfter(competitor, last, { ...later, rating: later.rating - result.gain });
    this.addAfter(competitor, last, { ...result, rating: end.rating });
    return false;
  }

  /** Only for the last. */
  remove(competitor: Competitor, { number }: Result): void {
    tableOf(this.sql, 'results').remove({ ...competitor, number });
  }
}

export const resultTable = (store: Store) => new Results(store.sql);
