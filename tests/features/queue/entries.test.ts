import { describe, expect, test, vi } from 'vitest';
import { setOwnQueue, withdrawEntry } from '../../../src/features/queue/entries.ts';
import { runQueue } from '../../../src/features/queue/matchmaker.ts';
import { confirmPresence, pair } from '../../../src/features/queue/meeting.ts';
import { queueTable } from '../../../src/features/queue/store.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/lib/durations.ts';
import { createMatch } from '../../../src/match/create.ts';
import { forgetPerson, leaveServer } from '../../../src/match/jobs/erasure.ts';
import { WORLD } from '../../../src/match/rules/match.ts';
import { ann, bob, cat, dan } from '../../match/support.ts';
import { homeOf, openQueue, SHARDS, STRICT_LOG } from './support.ts';

const refused = (key) => ({ refusal: expect.objectContaining({ key: `queue.${key}` }) });

test('only people who want the same are paired, and their cards become their boards', async () => {
  const { find, run, states, matchOf, store } = openQueue();
  const entries = [find(ann), find(bob, { game: 'tanks' }), find(cat, { pace: 'daily' }), find(dan)];
  const cards = [entries[0], entries[3]].map((id) => store.messages.of('wait', id)[0].messageId);
  await run();
  expect(states(...entries)).toEqual(['paired', 'waiting', 'waiting', 'paired']);
  expect(matchOf(ann)).toMatchObject({ state: 'running', origin: 'queue', ladderId: WORLD });
  expect(store.messages.of('match', matchOf(dan).id).map(({ messageId }) => messageId)).toEqual(cards);
});

test('two in one channel share a board, by their names and on their server’s ladder', async () => {
  const { find, run, matchOf, store } = openQueue();
  for (const person of [ann, bob]) find(person, {}, homeOf(ann));
  await run();
  expect(matchOf(ann)).toMatchObject({ ladderId: '101', players: [{ name: 'Ann' }, { name: 'Bob' }] });
  expect(store.messages.someIn('101', 9)).toHaveLength(1);
});

test('a second /find takes the place of the first, and a third is refused while the clock runs', async () => {
  const { ask, find, run, states, matchOf } = openQueue();
  const entries = [find(ann), find(ann, {}, homeOf(cat))];
  await run(5 * SECOND);
  expect(states(...entries)).toEqual([undefined, 'waiting']);
  find(bob);
  await run();
  expect(matchOf(ann).players[0].serverId).toBe(homeOf(cat).serverId);
  expect(ask(ann)).toMatchObject({ refusal: { key: 'refusal.alreadyPlaying' } });
});

test('nobody is paired before their card is shown, or while their process is down', async () => {
  const { ask, find, run, showCard, states, store } = openQueue();
  const entries = [find(ann), ask(bob).id];
  await run();
  expect(states(...entries)).toEqual(['waiting', 'waiting']);
  showCard(entries[1]);
  vi.setSystemTime(Date.now() + 20 * SECOND);
  await runQueue(store, STRICT_LOG);
  expect(states(...entries)).toEqual(['waiting', 'waiting']);
  await run();
  expect(states(...entries)).toEqual(['paired', 'paired']);
});

test('an entry expires by its pace, and is erased once its card has said so', async () => {
  const { find, run, showCard, states } = openQueue();
  const entries = ['live', 'relaxed', 'daily'].map((pace) => find(ann, { pace }));
  await run(10 * MINUTE);
  expect(states(...entries)).toEqual(['expired', 'waiting', 'waiting']);
  await run(HOUR);
  showCard(entries[0]);
  expect(states(...entries)).toEqual([undefined, 'expired', 'waiting']);
  await run(2 * DAY);
  expect(states(entries[2])).toEqual(['expired']);
});

test('only its owner withdraws an entry, and only before it is paired', async () => {
  const { find, run, store } = openQueue();
  const [first, second] = [find(ann), find(bob)];
  expect(withdrawEntry(store, first, bob.id)).toEqual(refused('notYours'));
  expect(withdrawEntry(store, first, ann.id).state).toBe('withdrawn');
  expect(withdrawEntry(store, first, ann.id)).toEqual(refused('over'));
  find(cat);
  await run();
  expect(withdrawEntry(store, second, bob.id)).toEqual(refused('tooLate'));
});

test('a server can keep its queue to itself, even for those who are waiting already', async () => {
  const { find, run, states, store } = openQueue();
  const entries = [find(ann), find(bob)];
  setOwnQueue(store, homeOf(ann).serverId, true);
  await run(5 * SECOND);
  expect(states(...entries)).toEqual(['waiting', 'waiting']);
  entries.push(find(cat, {}, homeOf(ann)));
  await run();
  expect(states(...entries)).toEqual(['paired', 'waiting', 'paired']);
});

test('two who were chosen for each other are not paired once one’s server has left the shared queue', () => {
  const { find, states, store } = openQueue();
  const entries = [find(ann), find(bob)];
  setOwnQueue(store, homeOf(ann).serverId, true);
  store.transaction(() => pair(store, ...entries));
  expect(states(...entries)).toEqual(['waiting', 'waiting']);
  setOwnQueue(store, homeOf(ann).serverId, false);
  store.transaction(() => pair(store, ...entries));
  expect(states(...entries)).toEqual(['paired', 'paired']);
});

test('entries that cannot be paired are logged and ended, and hold up nobody else', async () => {
  const { find, states, store } = openQueue();
  const entries = [find(ann, { game: 'tanks' }), find(bob, { game: 'tanks' }), find(cat), find(dan)];
  store.sql.run(`UPDATE waits SET game = 'arcade' WHERE game = 'tanks'`, {});
  store.shardHeartbeats.record(SHARDS, Date.now());
  const logged = [];
  await runQueue(store, { error: ({ waitId }) => logged.push(waitId) });
  expect(states(...entries)).toEqual([undefined, undefined, 'paired', 'paired']);
  expect(logged).toEqual(entries.slice(0, 2));
});

test('practice is not counted as playing, and hides no recent opponent', async () => {
  const { pair, resign, store } = openQueue();
  resign(await pair(ann, bob), ann);
  const seats = [
    { team: 0, kind: 'person', userId: ann.id, name: ann.name, place: homeOf(ann) },
    { team: 1, kind: 'bot', place: homeOf(ann) },
  ];
  const practice = { game: 'bomber', origin: 'play', ladderId: WORLD, isPractice: true, seats };
  store.transaction(() => createMatch(store, practice));
  expect(queueTable(store).countPlaying()).toBe(0);
  expect(queueTable(store).recentOpponents(ann.id, 1, 0)).toEqual([bob.id]);
});

test('the last opponent is passed over for a new one', async () => {
  const { find, pair, run, matchOf, resign } = openQueue();
  resign(await pair(ann, bob), ann);
  for (const person of [ann, bob, cat]) find(person);
  await run();
  expect(matchOf(ann).players.map(({ userId }) => userId)).toEqual([ann.id, cat.id]);
});

describe('after a minute’s wait for a live match', () => {
  async function asked() {
    const queue = openQueue();
    const first = queue.find(ann);
    await queue.run(61 * SECOND);
    const entries = [first, queue.find(bob)];
    await queue.run();
    expect(queue.states(...entries)).toEqual(['asked', 'ready']);
    expect(queue.matchOf(ann)).toBeUndefined();
    return { ...queue, entries };
  }

  test('the match starts only when that person says so', async () => {
    const { store, entries, matchOf } = await asked();
    confirmPresence(store, entries[1], bob.id);
    expect(matchOf(ann)).toBeUndefined();
    confirmPresence(store, entries[0], ann.id);
    expect(matchOf(ann).state).toBe('running');
  });

  test('no match starts if a server has left the shared queue meanwhile', async () => {
    const { store, entries, states } = await asked();
    setOwnQueue(store, homeOf(bob).serverId, true);
    confirmPresence(store, entries[0], ann.id);
    expect(states(...entries)).toEqual(['waiting', 'waiting']);
  });

  test.each([
    ['says nothing', () => {}],
    ['cancels', (store, id) => withdrawEntry(store, id, ann.id)],
    ['is forgotten', (store) => forgetPerson(store, ann.id)],
    ['loses the bot', (store) => leaveServer(store, homeOf(ann).serverId)],
  ])('the other goes back to the front if that person %s', async (_, leave) => {
    const { store, entries, run, matchOf } = await asked();
    leave(store, entries[0]);
    await run(30 * SECOND);
    expect(queueTable(store).openFor(ann.id)).toEqual([]);
    expect(queueTable(store).get(entries[1])).toMatchObject({ state: 'waiting', queuedAt: 0 });
    expect(matchOf(bob)).toBeUndefined();
  });

  test('two who have both walked away both leave the queue', async () => {
    const { find, run, states } = openQueue();
    const entries = [find(ann), find(bob)];
    await run(2 * MINUTE);
    await run(30 * SECOND);
    expect(states(...entries)).toEqual(['missed', 'missed']);
  });

  test('a slower pace asks nobody', async () => {
    const { find, run, states } = openQueue();
    const entries = [ann, bob].map((person) => find(person, { pace: 'relaxed' }));
    await run(30 * MINUTE);
    expect(states(...entries)).toEqual(['paired', 'paired']);
  });
});

test.each([
  ['never moves', ({ order, timeOut }, id) => order(id, bob) && timeOut(id)],
  ['resigns at once', ({ resign }, id) => resign(id, ann)],
  ['loses the bot', ({ store }) => leaveServer(store, homeOf(ann).serverId)],
])('if one side %s, the other loses nothing and is served first', async (_, letDown) => {
  const queue = openQueue();
  const { find, run, store } = queue;
  const relaxed = { pace: 'relaxed' };
  const id = await queue.pair(ann, bob, relaxed);
  find(cat, relaxed);
  letDown(queue, id);
  await run();
  expect(queue.match(id)).toMatchObject({ state: 'calledOff', rated: false });
  expect(queueTable(store).allOf(ann.id)).toEqual([]);
  queue.showCard(queueTable(store).openFor(bob.id)[0].id);
  find(dan, relaxed);
  await run();
  expect(queue.matchOf(bob).players.map(({ userId }) => userId)).toEqual([bob.id, cat.id]);
});

test('once the first turn is played, nothing of the entries is kept', async () => {
  const { pair, playTurn, run, store } = openQueue();
  playTurn(await pair(ann, bob));
  await run();
  expect([ann, bob].flatMap(({ id }) => queueTable(store).allOf(id))).toEqual([]);
});

test('a pairing that fails halfway leaves no match behind', async () => {
  const { find, states, matchOf, store } = openQueue();
  const entries = [find(ann, { game: 'tanks' }), find(bob, { game: 'tanks' })];
  store.sql.run(
    `CREATE TRIGGER broken BEFORE UPDATE ON waits WHEN new.state = 'paired' BEGIN SELECT raise(ABORT, 'no'); END`,
    {},
  );
  store.shardHeartbeats.record(SHARDS, Date.now());
  await runQueue(store, { error: () => {} });
  expect([matchOf(ann), ...states(...entries)]).toEqual([undefined, undefined, undefined]);
});
