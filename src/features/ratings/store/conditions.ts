// Pieces of SQL that the tables of ratings share. Their parameters are the fields of a Competitor and a Span.
import { AMONG_PEOPLE, ERASED } from '../rules/ladder.ts';

/** The server, or the world, of a row on either ladder. */
export const serverOf = (table: string) => `replace(${table}.ladderId, '${AMONG_PEOPLE}', '')`;

/** Whether a row of `standings` is of one of the `periods` that meets a condition. */
export const isOfPeriod = (condition: string) =>
  `period IN (SELECT period FROM periods WHERE periods.ladderId = ${serverOf('standings')} AND ${condition})`;

export const OF_COMPETITOR = '(userId, ladderId, game) = (:userId, :ladderId, :game)';
export const IS_ERASED = `userId GLOB '${ERASED}*'`;
export const IS_CLOSED = isOfPeriod('isClosed');
export const IN_SPAN = 'endedAt >= :from AND endedAt < :to';
export const ON_BOTH_LADDERS = `ladderId IN (:ladderId, :ladderId || '${AMONG_PEOPLE}')`;
