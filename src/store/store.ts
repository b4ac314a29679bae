import { Boards } from './boards.ts';
import { commitsTo } from './commits.ts';
import { openDatabase } from './database.ts';
import { History } from './history.ts';
import { Matches } from './matches.ts';
import { Orders } from './orders.ts';
import { Pulses } from './pulses.ts';
import { PuzzleAttempts } from './puzzle-attempts.ts';
import { Ratings } from './ratings.ts';
import { Servers } from './servers.ts';
import { Sql } from './sql.ts';

export type Store = ReturnType<typeof openStore>;

export function openStore(path: string) {
  const database = openDatabase(path);
  const sql = new Sql(database);

  return {
    servers: new Servers(sql),
    matches: new Matches(sql),
    orders: new Orders(sql),
    boards: new Boards(sql),
    pulses: new Pulses(sql),
    ratings: new Ratings(sql),
    history: new History(sql),
    puzzleAttempts: new PuzzleAttempts(sql),
    ...commitsTo(database),
    /** Empties the write-ahead log, so that what was just erased is in neither file. */
    scrub: () => void database.pragma('wal_checkpoint(TRUNCATE)'),
    close: () => void database.close(),
  };
}
