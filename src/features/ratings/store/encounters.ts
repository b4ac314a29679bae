import { createHash } from 'node:crypto';
import type { Steps } from '../../../db/sql.ts';
import { tableOf } from '../../../db/table.ts';
import type { Store } from '../../../match/store.ts';
import { type Competitor, FORGOTTEN_RIVAL, type Span } from '../rules/ladder.ts';
import { IN_SPAN, OF_COMPETITOR } from './conditions.ts';
import type { Tally } from './results.ts';

/** How someone did against one rival in one match. */
export interface Encounter {
  readonly matchId: number;
  readonly endedAt: number;
  /** The rival's. */
  readonly seat: number;
  /** A person's id, a level of bot, or `FORGOTTEN_RIVAL`. */
  readonly rivalId: string;
  /** 1, 0 or -1. */
  readonly outcome: number;
}

/**
 * What is left of a forgotten rival: one byte, which one in 256 of all people share. It names nobody, but is
 * enough to keep a friend who comes back from counting as someone new.
 */
function traceOf(userId: string): string {
  return FORGOTTEN_RIVAL + createHash('sha256').update(userId).digest('hex').slice(0, 2);
}

/** Who beat whom, for the guards against farming, a season's points, and the score between two people. */
export const encounterTable = ({ sql }: Store) => ({
  add(competitor: Competitor, encounter: Encounter): void {
    sql.insert('encounters', { ...competitor, ...encounter });
  },

  /** Wins less losses, by rival: against those met in a span, and those who are about to be. */
  leadsIn(competitor: Competitor, span: Span, nextRivalIds: readonly string[] = []): Map<string, number> {
    const rows = sql.all<{ rivalId: string; lead: number }>(
      `SELECT rivalId, sum(outcome) AS lead FROM encounters WHERE ${OF_COMPETITOR} AND ${IN_SPAN} GROUP BY +rivalId`,
      { ...competitor, ...span },
    );
    const leads = new Map(rows.map(({ rivalId, lead }) => [rivalId, lead]));
    if (!rows.some(({ rivalId }) => rivalId.startsWith(FORGOTTEN_RIVAL))) return leads;
    for (const rivalId of [...nextRivalIds, ...leads.keys()].filter((id) => /^\d+$/.test(id))) {
      const trace = traceOf(rivalId);
      leads.set(rivalId, (leads.get(rivalId) ?? 0) + (leads.get(trace) ?? 0));
      leads.delete(trace);
    }
    return leads;
  },

  /** Of the matches that ended by a time. */
  scoreAgainst(competitor: Competitor, rivalId: string, until: number): Tally {
    const rows = sql.all<{ outcome: number; matches: number }>(
      `SELECT outcome, count(*) AS matches FROM encounters INDEXED BY encountersByRival
       WHERE rivalId = :rivalId AND ${OF_COMPETITOR} AND endedAt <= :until GROUP BY outcome`,
      { ...competitor, rivalId, until },
    );
    const count = (wanted: number) => rows.find(({ outcome }) => outcome === wanted)?.matches ?? 0;
    return { won: count(1), drawn: count(0), lost: count(-1) };
  },

  remove(competitor: Competitor, { matchId, endedAt }: Pick<Encounter, 'matchId' | 'endedAt'>): void {
    tableOf(sql, 'encounters').remove({ ...competitor, endedAt, matchId });
  },

  /** Leaves only a trace of a person in their rivals' encounters. */
  forget(userId: string): Steps {
    const values = { userId, trace: traceOf(userId) };
    return sql.runInSteps('UPDATE encounters SET rivalId = :trace WHERE rivalId = :userId', values);
  },

  /** Looks first, since even a write that changes nothing waits for the lock. */
  removeTraces(before: number, limit: number): void {
    const old = `FROM encounters WHERE rivalId GLOB '${FORGOTTEN_RIVAL}*' AND endedAt < :before`;
    if (sql.first(`SELECT 1 ${old}`, { before })) sql.run(`DELETE ${old} LIMIT :limit`, { before, limit });
  },
});
