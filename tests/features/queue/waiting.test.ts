import { describe, expect, test, vi } from 'vitest';
import { resign } from '../../../src/features/play/orders/orders.ts';
import { runQueue } from '../../../src/features/queue/matchmaker.ts';
import { confirmPresence } from '../../../src/features/queue/meeting.ts';
import { setOwnQueue, withdrawWait } from '../../../src/features/queue/waiting.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/lib/durations.ts';
import { forgetPerson, leaveServer } from '../../../src/match/erasure.ts';
import { WORLD } from '../../../src/match/rules/match.ts';
import { homeOf, openQueue } from './support.ts';

const refused = (key) => ({ refusal: expect.objectContaining({ key: `queue.${key}` }) });

test('only people who want the same are paired, and their cards become their boards', async () => {
  const { find, run, states, matchOf, store } = openQueue();
  const waits = [find(ann), find(bob, { game: 'tanks' }), find(cat, { pace: 'daily' }), find(dan)];
  const cards = [waits[0], waits[3]].map((id) => store.messages.of('wait', id)[0].messageId);
  await run();
  expect(states(...waits)).toEqual(['paired', 'waiting', 'waiting', 'paired']);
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
  const waits = [find(ann), find(ann, {}, homeOf(cat))];
  await run(5 * SECOND);
  expect(states(...waits)).toEqual([undefined, 'waiting']);
  find(bob);
  await run();
  expect(matchOf(ann).players[0].serverId).toBe(homeOf(cat).serverId);
  expect(ask(ann)).toEqual(refused('alreadyPlaying'));
});

test('nobody is paired before their card is shown, or while their process is down', async () => {
  const { ask, find, run, showCard, states, store } = openQueue();
  const waits = [find(ann), ask(bob).id];
  await run();
  expect(states(...waits)).toEqual(['waiting', 'waiting']);
  showCard(waits[1]);
  vi.setSystemTime(Date.now() + 20 * SECOND);
  await runQueue(store);
  expect(states(...waits)).toEqual(['waiting', 'waiting']);
  await run();
  expect(states(...waits)).toEqual(['paired', 'paired']);
});

test('a wait expires by its pace, and is erased once its card has said so', async () => {
  const { find, run, showCard, states } = openQueue();
  const waits = ['live', 'relaxed', 'daily'].map((pace) => find(ann, { pace }));
  await run(10 * MINUTE);
  expect(states(...waits)).toEqual(['expired', 'waiting', 'waiting']);
  await run(HOUR);
  showCard(waits[0]);
  expect(states(...waits)).toEqual([undefined, 'expired', 'waiting']);
  await run(2 * DAY);
  expect(states(waits[2])).toEqual(['expired']);
});

test('only its owner withdraws a wait, and only before it is paired', async () => {
  const { find, run, store } = openQueue();
  const [first, second] = [find(ann), find(bob)];
  expect(withdrawWait(store, first, bob.id)).toEqual(refused('notYours'));
  expect(withdrawWait(store, first, ann.id).state).toBe('withdrawn');
  expect(withdrawWait(store, first, ann.id)).toEqual(refused('over'));
  find(cat);
  await run();
  expect(withdrawWait(store, second, bob.id)).toEqual(refused('tooLate'));
});

test('a server can keep its queue to itself, even for those who are waiting already', async () => {
  const { find, run, states, store } = openQueue();
  const waits = [find(ann), find(bob)];
  setOwnQueue(store, homeOf(ann).serverId, true);
  await run(5 * SECOND);
  expect(states(...waits)).toEqual(['waiting', 'waiting']);
  waits.push(find(cat, {}, homeOf(ann)));
  await run();
  expect(states(...waits)).toEqual(['paired', 'waiting', 'paired']);
});

test('the last opponent is passed over for a new one', async () => {
  const { find, pair, run, matchOf, store } = openQueue();
  resign(store, await pair(ann, bob), ann.id);
  for (const person of [ann, bob, cat]) find(person);
  await run();
  expect(matchOf(ann).players.map(({ userId }) => userId)).toEqual([ann.id, cat.id]);
});

describe('after a minute’s wait for a live match', () => {
  async function asked() {
    const queue = openQueue();
    const first = queue.find(ann);
    await queue.run(61 * SECOND);
    const waits = [first, queue.find(bob)];
    await queue.run();
    expect(queue.states(...waits)).toEqual(['asked', 'ready']);
    expect(queue.matchOf(ann)).toBeUndefined();
    return { ...queue, waits };
  }

  test('the match starts only when that person says so', async () => {
    const { store, waits, matchOf } = await asked();
    confirmPresence(store, waits[1], bob.id);
    expect(matchOf(ann)).toBeUndefined();
    confirmPresence(store, waits[0], ann.id);
    expect(matchOf(ann).state).toBe('running');
  });

  test.each([
    ['says nothing', () => {}],
    ['cancels', (store, id) => withdrawWait(store, id, ann.id)],
    ['is forgotten', (store) => forgetPerson(store, ann.id)],
    ['loses the bot', (store) => leaveServer(store, homeOf(ann).serverId)],
  ])('the other goes back to the front if that person %s', async (_, leave) => {
    const { store, waits, run, matchOf } = await asked();
    leave(store, waits[0]);
    await run(30 * SECOND);
    expect(store.waits.openFor(ann.id)).toEqual([]);
    expect(store.waits.get(waits[1])).toMatchObject({ state: 'waiting', queuedAt: 0 });
    expect(matchOf(bob)).toBeUndefined();
  });

  test('two who have both walked away both leave the queue', async () => {
    const { find, run, states } = openQueue();
    const waits = [find(ann), find(bob)];
    await run(2 * MINUTE);
    await run(30 * SECOND);
    expect(states(...waits)).toEqual(['missed', 'missed']);
  });

  test('a slower pace asks nobody', async () => {
    const { find, run, states } = openQueue();
    const waits = [ann, bob].map((person) => find(person, { pace: 'relaxed' }));
    await run(30 * MINUTE);
    expect(states(...waits)).toEqual(['paired', 'paired']);
  });
});

test.each([
  ['never moves', ({ order, timeOut }, id) => order(id, bob) && timeOut(id)],
  ['resigns at once', ({ store }, id) => resign(store, id, ann.id)],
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
  expect(store.waits.allOf(ann.id)).toEqual([]);
  queue.showCard(store.waits.openFor(bob.id)[0].id);
  find(dan, relaxed);
  await run();
  expect(queue.matchOf(bob).players.map(({ userId }) => userId)).toEqual([bob.id, cat.id]);
});

test('once the first turn is played, nothing of the waits is kept', async () => {
  const { pair, playTurn, run, store } = openQueue();
  playTurn(await pair(ann, bob));
  await run();
  expect([ann, bob].flatMap(({ id }) => store.waits.allOf(id))).toEqual([]);
});
