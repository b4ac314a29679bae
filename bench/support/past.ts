// Fills a database with a long past: a few matches really played, and then copied among many people.

import Database from 'better-sqlite3';
import { periodKey } from '../../src/features/ratings/index.ts';
import { FIRST_RATING } from '../../src/features/ratings/rules/skill.ts';
import { FEATURES } from '../../src/features.ts';
import { randomStream } from '../../src/games/kit/random.ts';
import { at } from '../../src/lib/at.ts';
import { DAY } from '../../src/lib/durations.ts';
import { turnToShow } from '../../src/match/rules/players.ts';
import { openStore, type Store } from '../../src/match/store.ts';
import type { Channel } from '../../src/playground/world/model.ts';
import { playTurn, startDuel } from './duel.ts';

const ORIGINALS = 60;
const ONE_DUEL_OF_PEOPLE_IN = 3;
const AGE = 365 * DAY;

/** Everyone in `userIds` is rated. The earlier in the list, the more they have played. */
export function writePast(
  path: string,
  channel: Channel,
  userIds: readonly string[],
  matches: number,
  { isOneHost = false } = {},
): void {
  const store = openStore(path, FEATURES);
  store.transaction(() => {
    for (let index = 0; index < ORIGINALS; index++) playOriginal(store, channel, index);
  });
  store.close();

  const database = new Database(path);
  database.exec('PRAGMA journal_mode = MEMORY; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -500000');
  database.transaction(() => {
    planCopies(database, userIds, matches);
    if (isOneHost) database.prepare('UPDATE copies SET hostId = ?, guestId = ?').run(userIds.slice(0, 2));
    copy(database, 'matches', { createdAt: 'time', endedAt: 'time' }, 'id');
    copy(database, 'players', {
      userId: "iif(kind = 'bot', NULL, iif(seat = 0, hostId, guestId))",
      boardId: "iif(kind = 'bot', NULL, copyId)",
    });
    copy(database, 'orders', {});
    copy(database, 'liveMessages', { id: 'copyId', messageId: 'CAST(time << 22 AS TEXT)' }, 'subjectId');
    rateEveryone(database, channel.server.id);
  })();
  database.close();
}

function playOriginal(store: Store, channel: Channel, index: number): void {
  const match = startDuel(store, channel, index, index % ONE_DUEL_OF_PEOPLE_IN === 0 ? 'person' : 'bot');
  while (playTurn(store, match.id));
  for (const board of store.messages.of('match', match.id))
    store.messages.markShown(board, turnToShow(store.matches.get(match.id)));
}

function planCopies(database: Database.Database, userIds: readonly string[], matches: number): void {
  database.exec('CREATE TEMP TABLE copies (copyId INTEGER PRIMARY KEY, originalId, time, hostId, guestId)');
  const add = database.prepare('INSERT INTO copies VALUES (?, ?, ?, ?, ?)');
  const random = randomStream('bench', 'past');
  const people = userIds.length;
  const start = Date.now() - AGE;
  for (let index = 0; index < matches; index++) {
    const host = index < people ? index : Math.floor(people * random.fraction() ** 2);
    const guest = (host + 1 + random.below(people - 1)) % people;
    const time = Math.round(start + (AGE * index) / matches);
    add.run(ORIGINALS + 1 + index, 1 + random.below(ORIGINALS), time, at(userIds, host), at(userIds, guest));
  }
}

/** Adds each copy's rows to a table. `changes` gives the SQL of the columns that differ from the original's. */
function copy(
  database: Database.Database,
  table: string,
  changes: Record<string, string>,
  key = 'matchId',
): void {
  const columns = (database.pragma(`table_info(${table})`) as { name: string }[]).map(({ name }) => name);
  const values = columns.map((column) => (column === key ? 'copyId' : (changes[column] ?? column)));
  // From a table of their own, or SQLite would gather every copy before it wrote the first.
  database.exec(
    `CREATE TEMP TABLE originals AS SELECT * FROM ${table};
     CREATE INDEX byKey ON originals (${key});
     INSERT INTO ${table} (${columns}) SELECT ${values} FROM copies CROSS JOIN originals ON ${key} = originalId;
     DROP TABLE originals`,
  );
}

/** Ratings spread like a bell, and everyone is on this week's and this month's leaderboard too. */
function rateEveryone(database: Database.Database, serverId: string): void {
  database.exec(
    `DELETE FROM standings; DELETE FROM encounters; DELETE FROM results; DELETE FROM tallies; DELETE FROM skills;
     CREATE TEMP TABLE records AS
       SELECT userId, '${serverId}' AS ladderId, 'bomber' AS game, count(*) AS played,
         count(*) FILTER (WHERE verdict = 'won') AS won, random() % 300 + random() % 300 + random() % 300 AS gain
       FROM players WHERE matchId > ${ORIGINALS} AND userId IS NOT NULL GROUP BY userId;
     INSERT INTO skills SELECT userId, ladderId, game, 'Player ' || rowid, 25 + gain / 30.0, 3 FROM records;
     INSERT INTO results (userId, ladderId, game, number, matchId, endedAt, against, verdict, gain, rating)
       SELECT userId, ladderId, game, row_number() OVER (PARTITION BY userId ORDER BY id), id, endedAt, level,
         verdict, ratingAfter - ratingBefore, ratingAfter
       FROM players JOIN matches ON id = matchId WHERE id > ${ORIGINALS} AND userId IS NOT NULL;
     INSERT INTO encounters
       SELECT me.userId, ladderId, game, endedAt, id, rival.seat, coalesce(rival.userId, level), sign(rival.rank - me.rank)
       FROM players AS me JOIN matches ON id = me.matchId JOIN players AS rival ON rival.matchId = id
       WHERE id > ${ORIGINALS} AND me.userId IS NOT NULL AND rival.seat <> me.seat`,
  );
  const addStandings = database.prepare(
    `INSERT INTO standings (userId, ladderId, game, period, points, played, won)
     SELECT userId, ladderId, game, ?, ? + gain, played, won FROM records`,
  );
  addStandings.run('all', FIRST_RATING);
  for (const period of ['week', 'month'] as const) addStandings.run(periodKey(period, Date.now()), 0);
}
