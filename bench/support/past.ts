// Fills a database with a long past: a few matches really played, and then copied among many people.
import Database from 'better-sqlite3';
import { at } from '../../src/at.ts';
import { DAY } from '../../src/durations.ts';
import { randomStream } from '../../src/games/random.ts';
import { PERIODS, periodKey } from '../../src/match/periods.ts';
import type { Channel } from '../../src/playground/world/model.ts';
import { openStore, type Store } from '../../src/store/store.ts';
import { playTurn, startDuel } from './duel.ts';

const ORIGINALS = 60;
const ONE_DUEL_OF_PEOPLE_IN = 3;
const AGE = 365 * DAY;

/** Everyone in `userIds` is rated. The earlier in the list, the more they have played. */
export function writePast(path: string, channel: Channel, userIds: readonly string[], matches: number): void {
  const store = openStore(path);
  store.transaction(() => {
    for (let index = 0; index < ORIGINALS; index++) playOriginal(store, channel, index);
  });
  store.close();

  const database = new Database(path);
  for (const pragma of [
    'journal_mode = OFF',
    'synchronous = OFF',
    'foreign_keys = OFF',
    'cache_size = -500000',
  ])
    database.pragma(pragma);
  database.transaction(() => {
    planCopies(database, userIds, matches);
    copyMatches(database);
    rateEveryone(database, channel.server.id);
  })();
  database.close();
}

function playOriginal(store: Store, channel: Channel, index: number): void {
  const match = startDuel(store, channel, index, index % ONE_DUEL_OF_PEOPLE_IN === 0 ? 'person' : 'bot');
  while (!match.endedAt) playTurn(store, match);
  store.boards.markShown(match.id, store.boards.get(match.id).revision);
}

function planCopies(database: Database.Database, userIds: readonly string[], matches: number): void {
  database.exec('CREATE TEMP TABLE copies (copyId INTEGER PRIMARY KEY, originalId, time, hostId, guestId)');
  const add = database.prepare('INSERT INTO copies VALUES (?, ?, ?, ?, ?)');
  const random = randomStream('bench', 'past');
  const people = userIds.length;
  const start = Date.now() - AGE;
  for (let copy = 0; copy < matches; copy++) {
    const host = copy < people ? copy : Math.floor(people * random.fraction() ** 2);
    const guest = (host + 1 + random.below(people - 1)) % people;
    const time = Math.round(start + (AGE * copy) / matches);
    add.run(ORIGINALS + 1 + copy, 1 + random.below(ORIGINALS), time, at(userIds, host), at(userIds, guest));
  }
}

function copyMatches(database: Database.Database): void {
  function copy(table: string, key: string, changes: Record<string, string> = {}): void {
    const columns = database
      .prepare<[string], string>('SELECT name FROM pragma_table_info(?)')
      .pluck()
      .all(table);
    const values = columns.map((column) => (column === key ? 'copyId' : (changes[column] ?? column)));
    database.exec(
      `INSERT INTO ${table} (${columns}) SELECT ${values} FROM copies CROSS JOIN originals ON ${key} = originalId`,
    );
  }
  const tables = [
    ['matches', 'id', { createdAt: 'time', endedAt: 'time' }],
    ['players', 'matchId', { userId: "iif(kind = 'bot', NULL, iif(seat = 0, hostId, guestId))" }],
    ['orders', 'matchId', {}],
    ['boards', 'matchId', { messageId: 'CAST(time << 22 AS TEXT)' }],
  ] as const;
  for (const [table, key, changes] of tables) {
    // From a table of their own, or SQLite would gather every copy before it wrote the first.
    database.exec(
      `CREATE TEMP TABLE originals AS SELECT * FROM ${table}; CREATE INDEX byKey ON originals (${key})`,
    );
    copy(table, key, changes);
    database.exec('DROP TABLE originals');
  }
}

/** Ratings spread like a bell, and everyone is on this week's and this month's leaderboard too. */
function rateEveryone(database: Database.Database, serverId: string): void {
  database.exec(
    `DELETE FROM standings; DELETE FROM skills;
     CREATE TEMP TABLE records AS
       SELECT userId, count(*) AS played, count(*) FILTER (WHERE verdict = 'won') AS won,
         random() % 300 + random() % 300 + random() % 300 AS gain
       FROM players WHERE matchId > ${ORIGINALS} AND userId IS NOT NULL GROUP BY userId`,
  );
  database
    .prepare(
      "INSERT INTO skills SELECT userId, ?, 'bomber', 'Player ' || rowid, 25 + gain / 30.0, 3 FROM records",
    )
    .run(serverId);
  const addStandings = database.prepare(
    "INSERT INTO standings SELECT userId, ?, 'bomber', ?, ? + gain, played, won FROM records",
  );
  for (const period of PERIODS)
    addStandings.run(serverId, periodKey(period, Date.now()), period === 'all' ? 1000 : 0);
}
