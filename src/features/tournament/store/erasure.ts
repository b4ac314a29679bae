import type { Steps } from '../../../db/sql.ts';
import { tableOf } from '../../../db/table.ts';
import type { FeatureController } from '../../../match/rules/match.ts';
import { ERASED_CONTROLLER } from '../../../match/rules/match.ts';
import type { Store } from '../../../match/store.ts';

/** The people whom an organiser removed and whose entries have gone since, by a hash that names nobody. */
export function removalTable({ sql, hash }: Store) {
  const rows = tableOf<{ tournamentId: number; hash: string }>(sql, 'erasedRemovals');
  const rowOf = (id: number, userId: string) => ({ tournamentId: id, hash: hash(String(id), userId) });
  return {
    has: (id: number, userId: string) => rows.has(rowOf(id, userId)),
    add: (id: number, userId: string) => rows.add(rowOf(id, userId)),
  };
}

/**
 * Takes a person out of those that have yet to start. In the others their place stays, with no name, so that
 * the standings add up. They withdraw from the ones that have not ended, whose ids this gives.
 */
export function erasePerson(store: Store, userId: string): number[] {
  const removedFrom = store.sql.column<number>(
    `SELECT id FROM entrants JOIN tournaments ON id = tournamentId
     WHERE userId = :userId AND status = 'removed' AND (state = 'open' OR (state = 'running' AND format = 'swiss'))`,
    { userId },
  );
  // Or erasure would be a way back in.
  for (const id of removedFrom) removalTable(store).add(id, userId);
  return erase(store, 'userId', userId, `kind = 'forgotten', userId = NULL`);
}

/** The same for a bot that someone entered. */
export function eraseBot(store: Store, controller: FeatureController): number[] {
  return erase(store, 'controller', controller, `controller = '${ERASED_CONTROLLER}'`);
}

function erase({ sql }: Store, column: 'userId' | 'controller', who: string, erased: string): number[] {
  const ids = sql.column<number>(
    `SELECT id FROM entrants JOIN tournaments ON id = tournamentId WHERE ${column} = :who AND endedAt IS NULL`,
    { who },
  );
  sql.run(
    `DELETE FROM entrants WHERE ${column} = :who AND (SELECT round FROM tournaments WHERE id = tournamentId) = 0`,
    { who },
  );
  sql.run(
    `UPDATE entrants SET ${erased}, name = NULL, status = iif(
       status = 'in' AND (SELECT endedAt FROM tournaments WHERE id = tournamentId) IS NULL, 'withdrawn', status)
     WHERE ${column} = :who`,
    { who },
  );
  return ids;
}

export function* eraseServer({ sql }: Store, serverId: string): Steps {
  for (const id of sql.column('SELECT id FROM tournaments WHERE serverId = :serverId', { serverId })) {
    for (const table of ['pairings', 'entrants'])
      yield* sql.runInSteps(`DELETE FROM ${table} WHERE tournamentId = :id`, { id });
    yield void sql.run('DELETE FROM tournaments WHERE id = :id', { id });
  }
}
