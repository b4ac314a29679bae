// Each file beside this one is a database as a release left it: finished and running matches of every game,
// loaded size and map, a challenge, ratings and a puzzle. A file may be added, and never changed.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { badgeTable } from '../../src/features/badges/store.ts';
import { solvedDates } from '../../src/features/puzzle/index.ts';
import { ratingTable, resultTable } from '../../src/features/ratings/index.ts';
import { gamesRated, overallTally, ratingHistory } from '../../src/features/ratings/store/history.ts';
import { FEATURES } from '../../src/features.ts';
import { recordOf, replay } from '../../src/match/record.ts';
import { openStore } from '../../src/match/store.ts';
import { submit } from '../../src/match/submit.ts';
import { processFinishedMatches } from '../../src/match/upkeep/finishes.ts';
import { playTurn } from '../match/support.ts';
import { temporaryFolder } from '../temporary-folder.ts';

describe.each(readdirSync(import.meta.dirname).filter((file) => file.endsWith('.db.gz')))('%s', (file) => {
  function unpack() {
    const path = join(temporaryFolder(), 'released.db');
    writeFileSync(path, gunzipSync(readFileSync(join(import.meta.dirname, file))));
    return path;
  }

  function open(path = unpack()) {
    const store = openStore(path, FEATURES);
    onTestFinished(store.close);
    return store;
  }

  test('replays every match to its stored position', () => {
    const store = open();
    const ids = [...store.history.recentIds('100', '1', 99), ...store.matches.openIdsIn('100')];
    expect(ids).toHaveLength(16);
    for (const match of ids.map((id) => store.matches.get(id))) {
      const { rules: game, position } = match;
      expect(game.print(replay(recordOf(store, match)).at(-1).position)).toBe(game.print(position));
    }
  });

  test('keeps every skill, and every row of every leaderboard', () => {
    const path = unpack();
    const released = new Database(path);
    const rows = released.prepare('SELECT * FROM standings JOIN skills USING (userId, serverId, game)').all();
    released.close();
    const ratings = ratingTable(open(path));
    expect(rows.length).toBeGreaterThan(10);
    for (const { serverId, game, period, userId, mu, sigma, ...standing } of rows) {
      const leaderboard = { ladderId: serverId, game, period };
      const above = rows.filter(
        (it) => it.game === game && it.period === period && it.points > standing.points,
      );
      expect(ratings.skillOf(leaderboard, userId)).toEqual({ mu, sigma });
      expect(ratings.standingOf(leaderboard, userId)).toMatchObject({ ...standing, rank: 1 + above.length });
    }
  });

  test('keeps its ratings and puzzles', () => {
    const store = open();
    const games = gamesRated(store, '100', '1');
    expect(games.toSorted()).toEqual(['bomber', 'bubbles', 'classic', 'tanks']);
    for (const entrant of games.map((game) => ({ ladderId: '100', game, userId: '1' }))) {
      const { points, played, won, rank } = ratingTable(store).standingOf({ ...entrant, period: 'all' }, '1');
      const { ratings } = ratingHistory(store, entrant);
      expect([ratings[0], ratings.at(-1), ratings.length - 1]).toEqual([1000, points, played]);
      expect(overallTally(resultTable(store).tallies(entrant)).won).toBe(won);
      expect(rank).toBeGreaterThan(0);
    }
    expect(solvedDates(store, '1')).toEqual(['2026-12-24']);
  });

  test('gives its old matches their badges, and announces none', async () => {
    const store = open();
    const shards = { ids: [0], count: 1 };
    const behind = store.messages.idsBehind(shards, Date.now());
    await processFinishedMatches(store, shards, (error) => expect.fail(error));
    expect(badgeTable(store).all({ userId: '1' })).not.toEqual([]);
    expect(store.finishes.owed('backlog', shards, 1)).toEqual([]);
    expect(store.messages.idsBehind(shards, Date.now())).toEqual(behind);
  });

  test('plays its open matches to their end', () => {
    const store = open();
    const ids = store.matches.openIdsIn('100');
    expect(
      submit(store, ids.at(-1), {
        kind: 'join',
        person: { id: '2', name: 'Player 2' },
        isNewcomer: false,
        busy: [],
      }).state,
    ).toBe('running');
    for (const id of ids) while (!store.matches.get(id).endedAt) playTurn(store, id);
    expect(ids.map((id) => store.matches.get(id).state)).toEqual(Array(5).fill('finished'));
  });
});
