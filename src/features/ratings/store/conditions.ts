// Pieces of SQL that the tables of ratings share. Their parameters are the fields of a Competitor and a Span.
import { AMONG_PEOPLE, ERASED } from '../rules/ladder.ts';

/** The server, or the world, of a row on either ladder. */
export const serverOf = (table: string) => `replace(${table}.ladderId, '${AMONG_PEOPLE}', '')`;

/** Whether a row of `standings` is of a season that meets a condition. */
export const isOfSeason = (condition: string) => `period IN (
  SELECT 'season ' || number FROM seasons WHERE seasons.ladderId = ${serverOf('standings')} AND ${condition})`;

export const OF_COMPETITOR = '(userId, ladderId, game) = (:userId, :ladderId, :game)';
export const IS_ERASED = `userId GLOB '${ERASED}*'`;
export const IS_OF_CLOSED_SEASON = isOfSeason('isClosed');
export const IN_SPAN = 'endedAt >= :from AND endedAt < :to';
export const ON_BOTH_LADDERS = `ladderId IN (:ladderId, :ladderId || '${AMONG_PEOPLE}')`;
