import { EventEmitter } from 'node:events';
import { commitsTo } from '../db/commits.ts';
import { checkDatabase, openDatabase, withBusyTimeout } from '../db/database.ts';
import { Erasures } from '../db/erasures.ts';
import { keyedHashOf } from '../db/keyed-hash.ts';
import { Scrubber } from '../db/scrubber.ts';
import { Sql } from '../db/sql.ts';
import { findGame } from '../games/list.ts';
import { LiveMessages } from '../messages/live-messages.ts';
import { StaleMessages } from '../messages/stale-messages.ts';
import { Threads } from '../messages/threads.ts';
import type { Changes } from './changes.ts';
import type { HooksOn } from './hooks.ts';
import type { Rules, Terms } from './rules/match.ts';
import { Aliases } from './sql/aliases.ts';
import { Finishes } from './sql/finishes.ts';
import { Gauges } from './sql/gauges.ts';
import { History } from './sql/history.ts';
import { Matches } from './sql/matches.ts';
import { Orders } from './sql/orders.ts';
import { Servers } from './sql/servers.ts';
import { ShardHeartbeats } from './sql/shard-heartbeats.ts';

export type Hooks = HooksOn<Store>;

/** The core's tables, and the features that it tells of changes. A feature reaches its own tables through `sql`. */
export interface Store extends ReturnType<typeof openTables> {
  readonly features: readonly Hooks[];
}

export function openStore(path: string, features: readonly Hooks[], onMigrating?: () => void): Store {
  return { ...openTables(path, (terms) => rulesOf(features, terms), onMigrating), features };
}

type RulesName = Pick<Terms, 'game' | 'variant'> & { rulesVersion?: number };

export function rulesOf(features: readonly Hooks[], { game, variant, rulesVersion }: RulesName): Rules {
  const rules = findGame(game, rulesVersion);
  if (variant === null) return rules;
  const [name = '', ...detail] = variant.split(' ');
  const vary = features.find(({ variants }) => variants?.[name])?.variants?.[name];
  if (!vary) throw new Error(`No feature has the variant ${name}`);
  return vary(rules, detail.join(' '));
}

function openTables(path: string, rulesOf: (name: RulesName) => Rules, onMigrating?: () => void) {
  const database = openDatabase(path, onMigrating);
  const changes = new EventEmitter<Changes>();
  const { patiently, ...commits } = commitsTo(database);
  const sql = new Sql(database, patiently, (column) => changes.emit('valueUnreadable', column));
  const hash = keyedHashOf(sql);
  const servers = new Servers(sql);
  const aliases = new Aliases(sql);
  const orders = new Orders(sql);
  return {
    sql,
    hash,
    changes,
    servers,
    aliases,
    orders,
    matches: new Matches(sql, orders, aliases, {
      rulesOf,
      onUnreadable: (id, cause) => changes.emit('matchBroken', id, cause),
    }),
    messages: new LiveMessages(sql, {
      onServer: (id) => servers.add(id),
      onBehind: (message) => changes.emit('messageBehind', message),
    }),
    staleMessages: new StaleMessages(sql),
    threads: new Threads(sql),
    shardHeartbeats: new ShardHeartbeats(sql),
    history: new History(sql),
    finishes: new Finishes(sql),
    erasures: new Erasures(sql, hash, path),
    gauges: new Gauges(sql),
    scrubber: new Scrubber(database),
    ...commits,
    withBusyTimeout: <T>(milliseconds: number, work: () => T) =>
      withBusyTimeout(database, milliseconds, work),
    check: () => checkDatabase(database),
    close: () => void database.close(),
  };
}
