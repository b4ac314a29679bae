import { expect, test, vi } from 'vitest';
import { gamesRated, ratingTable, resultTable } from '../../src/features/ratings/index.ts';
import { DAY } from '../../src/lib/durations.ts';
import { allJobs } from '../../src/match/jobs/all-jobs.ts';
import { forgetPerson, leaveServer, purgeServers } from '../../src/match/jobs/erasure.ts';
import { runJobs } from '../../src/match/jobs/jobs.ts';
import { submit } from '../../src/match/submit.ts';
import { SHARDS } from '../features/queue/support.ts';
import { ann, bob, cat, LADDER, openClub, PLACE } from './support.ts';

const LONG = 130;

const finish = (store) => runJobs(store, allJobs(store), SHARDS);
const count = (store, rows) => store.sql.number(`SELECT count(*) FROM ${rows}`, {});

/** One slice of each job, by a process that then dies. Its steps take the given time, however busy the machine is. */
async function sliceAndDie(store, stepTime = 0) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += stepTime));
  await runJobs(store, allJobs(store), SHARDS, AbortSignal.abort());
  clock.mockRestore();
}

function openOldClub() {
  const club = openClub();
  for (let index = 0; index < LONG; index++) club.beat(ann, bob);
  return club;
}

test('a long history is hidden at once, and erased in slices that outlive their process', async () => {
  const { store, match, duel, open } = openOldClub();
  const playing = duel(ann, cat);
  expect(match(LONG).players[0].name).toBe('Ann');
  forgetPerson(store, ann.id);
  const left = () => count(store, `players WHERE userId = '${ann.id}'`);
  const atFirst = left();
  expect(atFirst).toBeGreaterThan(LONG / 2);
  expect(match(playing).endedAt).toBeTruthy();
  const meanwhile = match(LONG).players;
  expect(meanwhile[0]).toMatchObject({ kind: 'forgotten', userId: null, name: null });
  expect(gamesRated(store, LADDER.ladderId, ann.id)).toEqual([]);

  submit(store, LONG, { kind: 'void' });
  open({ host: cat, opponent: ann });
  expect(ratingTable(store).page({ ...LADDER, period: 'all' }, 0, 9)).toMatchObject([{ name: 'Bob' }]);
  await sliceAndDie(store);
  expect(left()).toBeGreaterThan(0);
  expect(left()).toBeLessThan(atFirst);
  await finish(store);
  for (const table of ['players', 'skills', 'results', 'encounters', 'standings'])
    expect(count(store, `${table} WHERE userId = '${ann.id}'`), table).toBe(0);
  expect(count(store, `encounters WHERE rivalId = '${ann.id}'`) + count(store, 'jobs')).toBe(0);
  expect(match(LONG).players[0]).toEqual(meanwhile[0]);
});

test('a server’s boards are given up in slices, unless it takes the bot back meanwhile', async () => {
  const { store, open } = openClub();
  for (let id = 10; id < 10 + LONG; id++) open({ host: { id: String(id), name: 'Host' } });
  const shown = () => count(store, 'liveMessages WHERE NOT lost');
  leaveServer(store, PLACE.serverId);
  const atFirst = shown();
  expect(atFirst).toBeGreaterThan(0);
  store.servers.setRemovedAt(PLACE.serverId, null);
  await finish(store);
  expect(shown()).toBe(atFirst);
  leaveServer(store, PLACE.serverId);
  await finish(store);
  expect(shown()).toBe(0);
});

test('a slice of slow steps ends early', async () => {
  const { store, open } = openClub();
  for (let id = 10; id < 10 + LONG; id++) open({ host: { id: String(id), name: 'Host' } });
  const shown = () => count(store, 'liveMessages WHERE NOT lost');
  leaveServer(store, PLACE.serverId);
  const atFirst = shown();
  await sliceAndDie(store, 5);
  expect(atFirst - shown()).toBeGreaterThan(0);
  expect(atFirst - shown()).toBeLessThanOrEqual(3);
});

test('a server is erased in slices, even if all of its results are two people’s', async () => {
  const { store } = openOldClub();
  const rows = () => count(store, 'results') + count(store, 'matches');
  leaveServer(store, PLACE.serverId);
  vi.setSystemTime(Date.now() + 31 * DAY);
  purgeServers(store, SHARDS);
  expect(count(store, 'matches')).toBeGreaterThan(LONG / 2);
  await sliceAndDie(store);
  expect(rows()).toBeGreaterThan(0);
  await finish(store);
  expect(rows() + count(store, 'servers')).toBe(0);
});

test('voiding old matches in slices, with play in between, leaves the history as if they were never played', async () => {
  const { store, beat } = openClub();
  const competitor = { ...LADDER, userId: ann.id };
  beat(bob, ann);
  beat(bob, ann);
  const { matchId, number, ...won } = resultTable(store).last(competitor);
  for (let later = 3; later <= 2000; later++)
    resultTable(store).add(competitor, { ...won, matchId: 1000 + later, verdict: 'won', gain: 0 });

  for (const id of [2, 1]) submit(store, id, { kind: 'void' });
  expect(resultTable(store).last(competitor).number).toBe(2000);
  const gain = beat(ann, cat);
  await sliceAndDie(store);
  await finish(store);
  expect(resultTable(store).ratingsSince(competitor, 0)).toEqual([...Array(1999).fill(1000), 1000 + gain]);
  expect(resultTable(store).last(competitor)).toMatchObject({ number: 1999, streak: 1999, bestStreak: 1999 });
  for (const period of ['all', 'season 1'])
    expect(ratingTable(store).standingOf({ ...LADDER, period }, ann.id)).toMatchObject({ played: 1999 });
});
