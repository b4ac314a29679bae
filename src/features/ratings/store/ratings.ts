import { randomUUID } from 'node:crypto';
import type { Row, Sql, Steps } from '../../../db/sql.ts';
import { tableOf } from '../../../db/table.ts';
import { DAY } from '../../../lib/durations.ts';
import type { Store } from '../../../match/store.ts';
import { type Competitor, ERASED, type Ladder } from '../rules/ladder.ts';
import type { Skill } from '../rules/skill.ts';
import { IS_CLOSED, IS_ERASED, isOfPeriod, OF_COMPETITOR, ON_BOTH_LADDERS, serverOf } from './conditions.ts';

export interface Leaderboard extends Ladder {
  readonly period: string;
}

export interface Score {
  readonly points: number;
  readonly played: number;
  readonly won: number;
  /** Whether they are active enough for the all-time leaderboard, or have played enough for a season's. */
  readonly qualifies: boolean;
}

export interface Standing extends Score {
  readonly userId: string;
  /** None for a past place whose holder has since been erased, or taken off by a manager. */
  readonly name: string | null;
  /** Equal points share a rank. Someone who does not qualify, or is excluded, has none. */
  readonly rank: number | null;
}

const ON_LEADERBOARD = '(ladderId, game, period) = (:ladderId, :game, :period)';

/** A week's row goes stale a week after its end. */
const IS_OVER = `(period GLOB '????-??-??' AND staleAt <= :now + ${7 * DAY} OR ${isOfPeriod('endsAt <= :now')})`;

const IS_TAKEN_OFF = `EXISTS (SELECT 1 FROM exclusions
  WHERE (exclusions.userId, serverId, reason) = (shown.userId, ${serverOf('shown')}, 'manager'))`;

const ranked = (standings: string) => `
  SELECT userId, iif(${IS_ERASED} OR isListed AND ${IS_TAKEN_OFF}, NULL, name) AS name, points, played, won, qualifies,
    iif(isListed, 1 + (SELECT total(people) FROM standingCounts WHERE ${ON_LEADERBOARD} AND points > shown.points),
      NULL) AS rank
  FROM (${standings}) AS shown JOIN skills USING (userId, ladderId, game)
  ORDER BY points DESC, userId`;

const fromRow = (row: Row<Standing>): Standing => ({ ...row, qualifies: !!row.qualifies });

/** People's skills, and the rows of the leaderboards. Whatever else is kept of a competitor goes with their skill. */
class Ratings {
  constructor(private readonly sql: Sql) {}

  skillOf(ladder: Ladder, userId: string): Skill | undefined {
    return this.sql.first(`SELECT mu, sigma FROM skills WHERE ${OF_COMPETITOR}`, { ...ladder, userId });
  }

  /** The name is for someone new to the ladder. A match can be older than its players' names, so it renames nobody. */
  saveSkill(competitor: Competitor, name: string, skill: Skill): void {
    this.sql.run(
      `INSERT INTO skills VALUES (:userId, :ladderId, :game, :name, :mu, :sigma)
       ON CONFLICT DO UPDATE SET (mu, sigma) = (:mu, :sigma)`,
      { ...competitor, ...skill, name },
    );
  }

  /** The names that a person has on a ladder, in any game. */
  namesOf(ladderId: string, userId: string): string[] {
    return this.sql.column(`SELECT DISTINCT name FROM skills WHERE userId = :userId AND ${ON_BOTH_LADDERS}`, {
      ladderId,
      userId,
    });
  }

  rename(ladderId: string, userId: string, name: string): void {
    this.sql.run(`UPDATE skills SET name = :name WHERE userId = :userId AND ${ON_BOTH_LADDERS}`, {
      ladderId,
      userId,
      name,
    });
  }

  /** At `staleAt` an all-time row stops qualifying, and any other is deleted. So is one with no match played. */
  saveStanding(
    competitor: Competitor,
    period: string,
    row: Score & { staleAt: number; isExcluded: boolean },
  ): void {
    const values = { ...competitor, ...row, period, qualifies: +row.qualifies, isExcluded: +row.isExcluded };
    this.sql.run(
      row.played === 0
        ? `DELETE FROM standings WHERE ${OF_COMPETITOR} AND period = :period`
        : `INSERT INTO standings
           VALUES (:userId, :ladderId, :game, :period, :points, :played, :won, :qualifies, :isExcluded, :staleAt)
           ON CONFLICT DO UPDATE SET
             (points, played, won, qualifies, staleAt) = (:points, :played, :won, :qualifies, :staleAt)`,
      values,
    );
  }

  /** For a period that another feature runs. Erasure moves nobody up once it has ended, and nothing does once it is closed. */
  savePeriod(period: { ladderId: string; period: string; endsAt: number; isClosed: 0 | 1 }): void {
    tableOf(this.sql, 'periods').save(period);
  }

  size(leaderboard: Leaderboard): number {
    return this.sql.number(`SELECT total(people) FROM standingCounts WHERE ${ON_LEADERBOARD}`, leaderboard);
  }

  page(leaderboard: Leaderboard, offset: number, limit: number): Standing[] {
    const listed = `SELECT * FROM standings WHERE ${ON_LEADERBOARD} AND isListed = 1
      ORDER BY points DESC, userId LIMIT :limit OFFSET :offset`;
    return this.sql.all<Row<Standing>>(ranked(listed), { ...leaderboard, offset, limit }).map(fromRow);
  }

  standingOf(leaderboard: Leaderboard, userId: string): Standing | undefined {
    const row = this.sql.first<Row<Standing>>(
      ranked(`SELECT * FROM standings WHERE userId = :userId AND ${ON_LEADERBOARD}`),
      { ...leaderboard, userId },
    );
    return row && fromRow(row);
  }

  hasStale(now: number): boolean {
    return !!this.sql.first('SELECT 1 FROM standings WHERE staleAt <= :now', { now });
  }

  /** Deals with about `limit` of the stale rows, oldest first. */
  clearStale(now: number, limit: number): void {
    const stale = 'staleAt <= :now ORDER BY staleAt LIMIT :limit';
    const oldest = `(userId, ladderId, game, period) IN
      (SELECT userId, ladderId, game, period FROM standings WHERE ${stale})`;
    this.sql.run(`UPDATE standings SET qualifies = 0, staleAt = NULL WHERE ${oldest} AND period = 'all'`, {
      now,
      limit,
    });
    this.sql.run(`DELETE FROM standings WHERE ${oldest} AND period <> 'all'`, { now, limit });
    this.sql.run(
      `DELETE FROM skills WHERE ${IS_ERASED} AND NOT EXISTS (SELECT 1 FROM standings WHERE userId = skills.userId)`,
      {},
    );
  }

  remove(competitor: Competitor): void {
    this.keepPlaces(`${OF_COMPETITOR} AND ${IS_CLOSED}`, competitor);
    this.sql.run(`DELETE FROM skills WHERE ${OF_COMPETITOR}`, competitor);
  }

  /** Deletes everyone's ratings from a ladder. */
  *purge(ladderId: string): Steps {
    const text = `SELECT userId, ladderId, game FROM skills WHERE ${ON_BOTH_LADDERS} LIMIT 1`;
    const next = () => this.sql.first<Competitor>(text, { ladderId });
    for (let competitor = next(); competitor; competitor = next()) {
      yield* this.removeInSteps(OF_COMPETITOR, competitor);
      yield;
    }
    tableOf(this.sql, 'periods').remove({ ladderId });
  }

  /** Takes a person off every leaderboard. */
  forget(userId: string): void {
    this.keepPlaces(`userId = :userId AND ${IS_OVER}`, { userId, now: Date.now() });
    this.sql.run('DELETE FROM standings WHERE userId = :userId', { userId });
  }

  forgetHistory(userId: string): Steps {
    return this.removeInSteps('userId = :userId', { userId });
  }

  /** The long tables go first, or they would all go at once with the skill. */
  private *removeInSteps(condition: string, values: object): Steps {
    for (const table of ['standings', 'results', 'encounters', 'skills'])
      yield* this.sql.runInSteps(`DELETE FROM ${table} WHERE ${condition}`, values);
  }

  /** Hands each of these rows to a nameless competitor of its own, so that nobody moves up when its person goes. */
  private keepPlaces(condition: string, values: object): void {
    const rows = this.sql.all<Leaderboard & Competitor>(
      `SELECT userId, ladderId, game, period FROM standings WHERE ${condition} AND isListed`,
      values,
    );
    for (const row of rows) {
      const standIn = ERASED + randomUUID();
      this.saveSkill({ ...row, userId: standIn }, '', { mu: 0, sigma: 0 });
      this.sql.run(`UPDATE standings SET userId = :standIn WHERE userId = :userId AND ${ON_LEADERBOARD}`, {
        ...row,
        standIn,
      });
    }
  }
}

export const ratingTable = (store: Store) => new Ratings(store.sql);
