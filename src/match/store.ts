import { EventEmitter } from 'node:events';
import { Aliases } from './sql/aliases.ts';
import { Announcements } from '../features/announcements/store.ts';
import { Badges } from '../features/badges/store.ts';
import { Boards } from '../messages/live-messages.ts';
import { ChampionRoles } from '../features/seasons/champion-roles.ts';
import type { Changes } from './changes.ts';
import { commitsTo } from '../db/commits.ts';
import { Continuity } from '../store/continuity.ts';
import { checkDatabase, openDatabase, withBusyTimeout } from '../db/database.ts';
import { Encounters } from '../features/ratings/store/encounters.ts';
import { ErasedRemovals } from '../features/tournament/store/erased-removals.ts';
import { Erasures } from '../db/erasures.ts';
import { Exclusions } from '../features/ratings/store/exclusions.ts';
import { Finishes } from './sql/finishes.ts';
import { Gauges } from './sql/gauges.ts';
import { History } from './sql/history.ts';
import { keyedHashOf } from '../db/keyed-hash.ts';
import { Matches } from './sql/matches.ts';
import { Orders } from './sql/orders.ts';
import { PuzzleAttempts } from '../features/puzzle/store.ts';
import { Ratings } from '../features/ratings/store/ratings.ts';
import { Reactions } from '../features/reactions/store.ts';
import { Reminders } from '../features/reminders/store.ts';
import { Results } from '../features/ratings/store/results.ts';
import { Scrubber } from '../db/scrubber.ts';
import { Seasons } from '../features/seasons/store.ts';
import { Servers } from './sql/servers.ts';
import { ShardHeartbeats } from './sql/shard-heartbeats.ts';
import { Sql } from '../db/sql.ts';
import { StaleMessages } from '../messages/stale-messages.ts';
import { Threads } from '../messages/threads.ts';
import { Tournaments } from '../features/tournament/store/tournaments.ts';
import { Waits } from '../features/queue/store.ts';

export type Store = ReturnType<typeof openStore>;

export function openStore(path: string) {
  const database = openDatabase(path);
  const changes = new EventEmitter<Changes>();
  const sql = new Sql(database, (column) => changes.emit('valueUnreadable', column));
  const servers = new Servers(sql);
  const aliases = new Aliases(sql);
  const hash = keyedHashOf(sql);

  return {
    changes,
    servers,
    aliases,
    matches: new Matches(sql, aliases, changes),
    orders: new Orders(sql),
    boards: new Boards(sql, servers, changes),
    staleMessages: new StaleMessages(sql),
    shardHeartbeats: new ShardHeartbeats(sql),
    ratings: new Ratings(sql),
    results: new Results(sql),
    encounters: new Encounters(sql),
    exclusions: new Exclusions(sql, hash),
    erasedRemovals: new ErasedRemovals(sql, hash),
    erasures: new Erasures(sql, hash, path),
    seasons: new Seasons(sql),
    championRoles: new ChampionRoles(sql),
    history: new History(sql),
    waits: new Waits(sql, changes),
    threads: new Threads(sql),
    announcements: new Announcements(sql, servers),
    finishes: new Finishes(sql),
    badges: new Badges(sql),
    tournaments: new Tournaments(sql, changes),
    reactions: new Reactions(sql),
    reminders: new Reminders(sql),
    puzzleAttempts: new PuzzleAttempts(sql),
    ...commitsTo(database),
    scrubber: new Scrubber(database),
    continuity: new Continuity(sql),
    gauges: new Gauges(sql),
    withBusyTimeout: <T>(milliseconds: number, work: () => T) =>
      withBusyTimeout(database, milliseconds, work),
    check: () => checkDatabase(database),
    close: () => void database.close(),
  };
}
