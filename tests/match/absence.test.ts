import { describe, expect, test, vi } from 'vitest';
import { currentRating } from '../../src/features/ratings/index.ts';
import { startNow } from '../../src/features/tournament/running/changes.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/lib/durations.ts';
import { expire } from '../../src/match/deadlines.ts';
import { reportBoards } from '../../src/match/follow-delivery.ts';
import { checkNotOnLiveClock } from '../../src/match/limits.ts';
import { Clock } from '../../src/match/upkeep/clock.ts';
import { openQueue } from '../features/queue/support.ts';
import { openEvent, person, snapshotOf } from '../features/tournament/support.ts';
import { ann, bob, LADDER, openClub } from './support.ts';

const pass = (time) => vi.setSystemTime(Date.now() + time);

function startClock(store) {
  const clock = new Clock(store, 1, { isReachable: async () => true, wasTurnedAway: () => false });
  clock.connect(0);
  return clock;
}

function stopFor(store, time) {
  store.shardHeartbeats.record({ ids: [0], count: 1 }, Date.now());
  pass(time);
}

async function downtime({ store }, time) {
  stopFor(store, time);
  await startClock(store).tick();
}

/** Blocks a match's last board for a time, and shows it again. */
function pause({ store, show }, id, time, blocker = 'unavailable') {
  store.messages.block(store.messages.of('match', id).at(-1).id, blocker, 0);
  reportBoards(store, id);
  pass(time);
  expire(store, id);
  show(id);
}

function timeToMove({ show, match }, id) {
  show(id);
  return match(id).deadline - Date.now();
}

function underWay(club, wishes = {}) {
  const id = club.duel(ann, bob, wishes);
  club.playTurn(id);
  club.show(id);
  return id;
}

const ratingsOf = ({ store }, ids) => ids.map((id) => currentRating(store, LADDER, id));

describe.each([
  ['downtime', (club, _, time) => downtime(club, time)],
  ['a pause', pause],
])('after %s', (_, beAway) => {
  test.each([
    ['live', MINUTE, 30 * SECOND],
    ['live', 3 * MINUTE, 15 * MINUTE],
    ['live', 3 * HOUR, 3 * HOUR],
    ['live', 5 * DAY, DAY],
    ['relaxed', HOUR, HOUR],
  ])('a %s match that waited %i ms gives %i ms', async (pace, away, time) => {
    const club = openClub();
    const id = underWay(club, { pace });
    await beAway(club, id, away);
    expect(timeToMove(club, id)).toBe(time);
  });

  test('a daily match that is not missed goes on as it was', async () => {
    const club = openClub();
    const id = underWay(club, { pace: 'daily' });
    pass(HOUR);
    await beAway(club, id, HOUR);
    expect(timeToMove(club, id)).toBe(23 * HOUR);
  });

  test('the board says why it waits, and the live clock runs once both are there together', async () => {
    const club = openClub();
    const { store, board, order } = club;
    const id = underWay(club);
    order(id, bob);
    await beAway(club, id, HOUR);
    expect(snapshotOf(store, board(id)).card({ picture: 'kept' }).lines.join()).toContain('interrupted');
    expect(checkNotOnLiveClock(store, ann.id)).toBeUndefined();
    // Bob's order is from before, so he may be gone.
    order(id, ann);
    expect(timeToMove(club, id)).toBe(HOUR);
    // Nor can he choose a moment at which Ann has left again.
    order(id, ann);
    pass(30 * MINUTE);
    order(id, bob);
    expect(timeToMove(club, id)).toBe(HOUR);
    club.playTurn(id);
    expect(timeToMove(club, id)).toBe(30 * SECOND);
    club.resign(id, bob);
    expect(club.match(id).rated).toBe(true);
  });

  test.each([
    ['one', [ann], ['won', 'lost']],
    ['nobody', [], ['void', 'void']],
  ])('if %s comes back, no rating moves', async (_, comers, verdicts) => {
    const club = openClub();
    const id = underWay(club);
    await beAway(club, id, HOUR);
    for (const comer of comers) club.order(id, comer);
    club.timeOut(id);
    expect(club.match(id).players.map(({ verdict }) => verdict)).toEqual(verdicts);
    expect(ratingsOf(club, [ann.id, bob.id])).toEqual([1000, 1000]);
  });
});

test('a turn whose board was not yet shown when the bot stopped waits too', async () => {
  const club = openClub();
  const id = club.duel();
  club.playTurn(id);
  await downtime(club, HOUR);
  expect(timeToMove(club, id)).toBe(HOUR);
});

test.each([
  ['forbidden', true],
  ['outage', false],
])('a stranger who stays away after their board was %s: rated is %s', async (blocker, rated) => {
  const queue = openQueue();
  const id = await queue.pair(ann, bob);
  queue.playTurn(id);
  pause(queue, id, 3 * MINUTE, blocker);
  expect(timeToMove(queue, id)).toBe(15 * MINUTE);
  queue.order(id, ann);
  queue.timeOut(id);
  expect(queue.match(id)).toMatchObject({ state: 'finished', rated });
});

describe('a live knockout', () => {
  function started(size) {
    const event = openEvent('knockout', size);
    startNow(event.store, event.id);
    return event;
  }
  const timesToMove = (event) => event.openMatchIds().map((id) => timeToMove(event, id));

  test('waits a day after a day away, and calls the winners to the next round', async () => {
    const event = started(4);
    for (const id of event.openMatchIds()) event.playTurn(id);
    await downtime(event, DAY);
    expect(timesToMove(event)).toEqual([DAY, DAY]);
    event.order(event.matchOf(4), person(4));
    for (const id of event.openMatchIds()) event.timeOut(id);
    event.tick();
    // Nobody came to the other match, so its higher seed goes on.
    expect(event.pairingOf(4)).toMatchObject({ round: 2, first: 4, second: 2 });
    expect(ratingsOf(event, ['1', '2', '3', '4'])).toEqual([1000, 1000, 1000, 1000]);
    expect(timesToMove(event)).toEqual([DAY]);
  });

  test('calls back those whose match was yet to open, and is live again once all are back', async () => {
    const event = started(16);
    await downtime(event, HOUR);
    for (const _ of [1, 2]) event.tick();
    expect(timesToMove(event).filter((time) => time >= HOUR)).toHaveLength(8);
    for (const losers of [
      [9, 10, 11, 12, 13, 14, 15, 16],
      [5, 6, 7, 8],
    ]) {
      for (const number of losers) event.lose(number);
      for (const _ of [1, 2]) event.tick();
    }
    expect(timesToMove(event)).toEqual([90 * SECOND, 90 * SECOND]);
  });

  test('calls its players back after downtime between two rounds', async () => {
    const event = started(4);
    for (const number of [3, 4]) event.lose(number);
    await downtime(event, HOUR);
    event.tick(0);
    expect(timesToMove(event)).toEqual([HOUR]);
  });

  test.each(['unavailable', 'outage'])('loses no match and no replay while Discord is %s', (blocker) => {
    const event = started(2);
    const id = event.matchOf(1);
    pause(event, id, 12 * MINUTE, blocker);
    event.tick();
    expect(event.pairingOf(1)).toMatchObject({ matchId: id, replays: 0 });
    expect(timeToMove(event, id)).toBe(15 * MINUTE);
  });
});

test('time is given back in slices, and a kill among them lets no clock run out', async () => {
  const club = openClub();
  const { store, match } = club;
  const ids = Array.from({ length: 120 }, (_, index) => {
    const id = club.duel(person(2 * index + 1), person(2 * index + 2));
    club.show(id);
    return id;
  });
  const countOverdue = () => ids.filter((id) => (match(id).deadline ?? Infinity) < Date.now()).length;
  stopFor(store, HOUR);
  const killed = startClock(store);
  const ticking = killed.tick();
  killed.stop();
  await ticking;
  expect(countOverdue()).toBeGreaterThan(0);
  expect(countOverdue()).toBeLessThan(ids.length);

  pass(5 * SECOND);
  await startClock(store).tick();
  for (const id of ids) expect(timeToMove(club, id)).toBeGreaterThanOrEqual(HOUR);
});

test('whoever shuts the bot out of a shared channel and stays away loses, after a day', () => {
  const club = openClub();
  const id = underWay(club);
  pause(club, id, 3 * MINUTE, 'forbidden');
  expect(timeToMove(club, id)).toBe(DAY);
  club.order(id, bob);
  club.timeOut(id);
  expect(club.match(id)).toMatchObject({ rated: true, players: [{ verdict: 'lost' }, { verdict: 'won' }] });
});
