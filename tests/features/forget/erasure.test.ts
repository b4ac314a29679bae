import { expect, test, vi } from 'vitest';
import { announcementTable } from '../../../src/features/announcements/index.ts';
import { chooseChannel, postDue } from '../../../src/features/daily-post/posts.ts';
import { solveTable } from '../../../src/features/daily-post/store.ts';
import { passedLessons } from '../../../src/features/learn/store.ts';
import { botTable } from '../../../src/features/own-bots/index.ts';
import { presentTry } from '../../../src/features/puzzle/tries.ts';
import { setOwnQueue } from '../../../src/features/queue/entries.ts';
import { exclusionTable } from '../../../src/features/ratings/index.ts';
import { reminderTable } from '../../../src/features/reminders/store.ts';
import { timeZoneTable } from '../../../src/features/schedule/store.ts';
import { championRoleTable } from '../../../src/features/seasons/champion-roles.ts';
import { setSeasonLength } from '../../../src/features/seasons/seasons.ts';
import { enter, removeEntrant, startNow } from '../../../src/features/tournament/running/changes.ts';
import { DAY } from '../../../src/lib/durations.ts';
import { forgetPerson, leaveServer, purgeServers } from '../../../src/match/jobs/erasure.ts';
import { processFinishedMatches } from '../../../src/match/upkeep/finishes.ts';
import { ann, bob, cat, dan, PLACE } from '../../match/support.ts';
import { openQueue, SHARDS } from '../queue/support.ts';
import { openEvent } from '../tournament/support.ts';

const zoe = { id: '777000777', name: 'Zorglub' };
const HOME = { serverId: '888000888', channelId: '888000889' };
const DIRECT = { serverId: null, channelId: '777000778' };

/** Zoe has used everything that is stored, in her server and in her direct messages. */
async function useEverything() {
  const queue = openQueue();
  const { store } = queue;
  async function meet(stranger, place, wishes = {}) {
    queue.find(zoe, wishes, place);
    queue.find(stranger, wishes);
    await queue.run(3000);
    return queue.matchOf(stranger).id;
  }
  for (const place of [HOME, DIRECT]) {
    const id = await meet(ann, place);
    queue.playTurn(id);
    queue.resign(id, ann);
  }
  const direct = await meet(cat, DIRECT, { pace: 'relaxed' });
  store.messages.markPosted(queue.match(direct).players[0].boardId, '555', 1);
  queue.find(zoe, { pace: 'daily' }, HOME);

  const event = openEvent('league', 0, { serverId: HOME.serverId, place: HOME }, queue);
  for (const person of [zoe, bob, dan]) enter(store, event.id, person);
  startNow(store, event.id);
  event.lose(2);
  event.tick();
  queue.playTurn(event.matchOf(1));
  queue.resign(event.matchOf(1), dan);
  store.messages.add('match', event.matchOf(1), { ...HOME, token: 'token' }, zoe.id);

  announcementTable(store).update(HOME.serverId, { resultsChannelId: '9' });
  setSeasonLength(store, HOME.serverId, 'week');
  championRoleTable(store).handOver(HOME.serverId, '9', [zoe.id]);
  exclusionTable(store).set(HOME.serverId, zoe.id, 'manager');
  reminderTable(store).save({ userId: zoe.id, language: 'en', channelId: DIRECT.channelId });
  chooseChannel(store, HOME.serverId, HOME.channelId, 'en');
  postDue(store, SHARDS);
  solveTable(store).record({
    userId: zoe.id,
    date: '2027-01-06',
    level: 0,
    tries: 1,
    serverId: HOME.serverId,
  });
  passedLessons(store).add({ userId: zoe.id, game: 'bomber', lesson: 'walk' });
  setOwnQueue(store, HOME.serverId, true);
  timeZoneTable(store).update(HOME.serverId, { timeZone: 'Asia/Tokyo' });
  const partyId = store.sql.insert('parties', {
    key: 'k',
    serverId: HOME.serverId,
    shardKey: 0,
    rounds: 1,
    state: 'planned',
  });
  store.sql.insert('partyLine', { partyId, userId: zoe.id, name: zoe.name });
  store.sql.insert('partyWins', { partyId, userId: zoe.id, people: 2 });
  botTable(store).save({
    ...{ serverId: HOME.serverId, userId: zoe.id, ownerName: zoe.name, name: 'Rex', game: 'bomber' },
    ...{ source: '', log: '', language: 'en', token: null, uploadedAt: 0 },
  });
  const puzzle = presentTry(store, zoe.id, '2027-01-06', HOME);
  store.messages.add('match', puzzle.match.id, { ...HOME, token: 'token' }, zoe.id);
  await processFinishedMatches(store, SHARDS, expect.unreachable);

  const { sql } = store;
  const tables = sql.column("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name", {});
  const rowsOf = (table) => JSON.stringify(sql.all(`SELECT * FROM ${table}`, {}));
  return {
    ...queue,
    holding: (...words) => tables.filter((table) => words.some((word) => rowsOf(table).includes(word))),
    withColumn: (...names) =>
      tables.filter((table) =>
        sql.column(`SELECT name FROM pragma_table_info('${table}')`, {}).some((name) => names.includes(name)),
      ),
  };
}

test('/forget leaves a person in no table, but for the deletion of their open board', async () => {
  const { store, holding, withColumn } = await useEverything();
  expect(holding(zoe.id), 'a new table must be used above').toEqual(withColumn('userId'));
  forgetPerson(store, zoe.id);
  expect(store.staleMessages.has('555')).toBe(true);
  for (const { messageId } of store.staleMessages.due(SHARDS, Date.now()))
    store.staleMessages.remove(messageId);
  expect(holding(zoe.id, zoe.name, DIRECT.channelId)).toEqual([]);
});

test('a server’s erasure leaves it in no table', async () => {
  const { store, holding, withColumn } = await useEverything();
  expect(holding(HOME.serverId), 'a new table must be used above').toEqual(
    expect.arrayContaining(withColumn('serverId', 'ladderId')),
  );
  leaveServer(store, HOME.serverId);
  vi.setSystemTime(Date.now() + 31 * DAY);
  for (let round = 0; round < 3; round++) purgeServers(store, SHARDS);
  for (const { messageId } of store.staleMessages.due(SHARDS, Date.now()))
    store.staleMessages.remove(messageId);
  expect(holding(HOME.serverId, HOME.channelId)).toEqual([]);
});

test('a board that is added just after the bot’s removal does not stop the count to erasure', () => {
  const { store, duel } = openQueue();
  const id = duel();
  leaveServer(store, PLACE.serverId);
  store.messages.add('threadStarter', id, PLACE);
  expect(store.servers.hasRemovedBot(PLACE.serverId)).toBe(true);
});

test('someone whom an organiser removed cannot enter again by being erased, and that is kept only until the start', () => {
  const { store, id } = openEvent('league', 3);
  enter(store, id, zoe);
  removeEntrant(store, id, zoe.id);
  forgetPerson(store, zoe.id);
  expect(enter(store, id, zoe)).toMatchObject({ refusal: { key: 'tournament.refusal.removed' } });
  startNow(store, id);
  expect(store.sql.all('SELECT * FROM erasedRemovals', {})).toEqual([]);
});
