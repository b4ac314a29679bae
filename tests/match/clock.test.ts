import { expect, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/lib/durations.ts';
import { createMatch } from '../../src/match/create.ts';
import { Clock } from '../../src/match/upkeep/clock.ts';
import { isDue } from '../../src/messages/live-message.ts';
import { ann, bob, cat, dan, openClub } from './support.ts';

test.for([
  ['the process that runs the clock', ann],
  ['another process', bob],
])('someone who was turned away by %s gets time to give the order again', async ([, unserved]) => {
  const { store, match, order, show } = openClub();
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  const people = [ann, bob];
  const seats = people.map(({ id, name }, team) => {
    const place = { serverId: `10${team}`, channelId: `20${team}`, shardKey: team };
    return { team, kind: 'person', userId: id, name, place };
  });
  const terms = { game: 'bomber', level: 'easy', pace: 'live', ladderId: 'world', origin: 'queue' };
  const { id } = createMatch(store, { ...terms, noShow: 'callOff', seats });
  const debts = new Set([unserved.id]);
  const clocks = people.map((person, shard) => {
    const clock = new Clock(store, 2, {
      isReachable: async () => true,
      wasTurnedAway: (userId) => userId === person.id && debts.delete(userId),
    });
    clock.connect(shard);
    return clock;
  });
  async function pass(seconds) {
    for (let second = 0; second < seconds; second++) {
      vi.advanceTimersByTime(1000);
      show(id);
      for (const clock of clocks) await clock.tick();
    }
  }

  for (const person of people) order(id, person);
  order(id, unserved === ann ? bob : ann);
  await pass(45);
  expect(match(id).turn).toBe(2);
  await pass(30);
  expect(match(id).turn).toBe(3);
});

test('a host clock that is set back keeps no blocked or resting board waiting', async () => {
  const { store, board, duel } = openClub();
  const clock = new Clock(store, 1, {});
  const [blocked, resting] = [duel(), duel(cat, dan)];
  store.messages.block(board(blocked).id, 'forbidden', Date.now() + 5 * SECOND);
  store.messages.markShown(board(resting), 1);
  store.messages.postpone(board(resting).id, Date.now() + SECOND);

  vi.setSystemTime(Date.now() - 2 * MINUTE);
  await clock.tick();
  store.messages.reviseOne(board(resting).id, 'words');
  expect([board(blocked), board(resting)].map(isDue)).toEqual([true, true]);
});

test('a match whose ending fails stops no other clock', async () => {
  const { store, match, duel, show } = openClub();
  const [broken, sound] = [duel(), duel(cat, dan)];
  const failing = { onEnd: (_, { id }) => id === broken && expect.unreachable() };
  const clock = new Clock({ ...store, features: [failing] }, 1, {
    isReachable: async () => true,
    wasTurnedAway: () => false,
  });
  const setAside = [];
  store.changes.on('matchBroken', (id) => setAside.push(id));
  clock.connect(0);
  for (let second = 0; second < 100 && !match(sound).endedAt; second++) {
    for (const id of [broken, sound]) show(id);
    vi.setSystemTime(Date.now() + SECOND);
    await clock.tick();
  }
  expect([setAside, match(sound).callOffReason]).toEqual([[broken], 'neverMoved']);
});
