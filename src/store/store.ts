import { EventEmitter } from 'node:events';
import { Aliases } from './aliases.ts';
import { Announcements } from './announcements.ts';
import { Badges } from './badges.ts';
import { Boards } from './boards.ts';
import { ChampionRoles } from './champion-roles.ts';
import type { Changes } from './changes.ts';
import { commitsTo } from './commits.ts';
import { Continuity } from './continuity.ts';
import { checkDatabase, openDatabase, withBusyTimeout } from './database.ts';
import { Encounters } from './encounters.ts';
import { ErasedRemovals } from './erased-removals.ts';
import { Erasures } from './erasures.ts';
import { Exclusions } from './exclusions.ts';
import { Finishes } from './finishes.ts';
import { Gauges } from './gauges.ts';
import { History } from './history.ts';
import { keyedHashOf } from './keyed-hash.ts';
import { Matches } from './matches.ts';
import { Orders } from './orders.ts';
import { PuzzleAttempts } from './puzzle-attempts.ts';
import { Ratings } from './ratings.ts';
import { Reactions } from './reactions.ts';
import { Reminders } from './reminders.ts';
import { Results } from './results.ts';
import { Scrubber } from './scrubber.ts';
import { Seasons } from './seasons.ts';
import { Servers } from './servers.ts';
import { ShardHeartbeats } from './shard-heartbeats.ts';
import { Sql } from './sql.ts';
import { StaleMessages } from './stale-messages.ts';
import { Threads } from './threads.ts';
import { Tournaments } from './tournaments.ts';
import { Waits } from './waits.ts';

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
