// What 23cd8db kept in the core's tables for a feature, or one feature read in another's, carries on.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { joinQueue } from '../../src/features/queue/entries.ts';
import { exclusionTable, ratingTable } from '../../src/features/ratings/index.ts';
import { reactionTable } from '../../src/features/reactions/store.ts';
import { reminderTable } from '../../src/features/reminders/store.ts';
import { timeZoneTable } from '../../src/features/schedule/store.ts';
import { FEATURES } from '../../src/features.ts';
import { WORLD } from '../../src/match/rules/match.ts';
import { openStore } from '../../src/match/store.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const [HOME, PARIS] = ['1209167511552000000', '1209167511556194304'];
const ANN = '1200000000000000001';
const SHARDS = { ids: [0], count: 1 };

/** The release's database, after some more of what it could have written. */
function upgradeAfter(change = '') {
  const recording = readFileSync(join(import.meta.dirname, 'upgrade-23cd8db.json.gz'));
  const path = join(temporaryFolder(), 'old.db');
  writeFileSync(path, Buffer.from(JSON.parse(gunzipSync(recording)).database, 'base64'));
  new Database(path).exec(change).close();
  const store = openStore(path, FEATURES);
  onTestFinished(store.close);
  return store;
}

test('a server keeps its own queue, and its time zone', () => {
  const store = upgradeAfter(`UPDATE servers SET ownQueue = 1 WHERE id = '${PARIS}'`);
  const search = { person: { id: '7', name: 'Max' }, game: 'bomber', pace: 'daily' };
  const poolIn = (serverId) => joinQueue(store, { serverId, channelId: '8' }, search).pool;
  expect([HOME, PARIS].map(poolIn)).toEqual([WORLD, PARIS]);
  expect([HOME, PARIS].map((id) => timeZoneTable(store).of(id).timeZone)).toEqual(['Asia/Tokyo', 'UTC']);
});

test.for([
  [1, [{ matchId: 10, seat: 0, turn: 2 }]],
  [2, []],
])('someone who was last reminded of turn %i is owed %j', ([turn, owed]) => {
  const store = upgradeAfter(`UPDATE players SET remindedTurn = ${turn} WHERE (matchId, seat) = (10, 0)`);
  expect(reminderTable(store).unsent(SHARDS)).toMatchObject(owed);
});

test('a closed season’s places stand when its champion is taken off', () => {
  const store = upgradeAfter();
  exclusionTable(store).set(HOME, ANN, 'manager');
  const places = ratingTable(store).page({ ladderId: HOME, game: 'bomber', period: 'season 1' }, 0, 9);
  expect(places).toMatchObject([
    { rank: 1, name: null },
    { rank: 2, name: 'Bob' },
  ]);
});

test('a reaction keeps its turn', () => {
  const store = upgradeAfter(`INSERT INTO reactions VALUES (10, 1, 1, 'goodLuck')`);
  expect(reactionTable(store).all({ matchId: 10 })).toMatchObject([
    { seat: 1, turn: 1, reaction: 'goodLuck' },
  ]);
});
