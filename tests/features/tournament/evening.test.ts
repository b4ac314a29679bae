import { describe, expect, test } from 'vitest';
import { announcementTable } from '../../../src/features/announcements/index.ts';
import { weeklyFrom } from '../../../src/features/schedule/index.ts';
import { lastRoundOf } from '../../../src/features/tournament/rules/formats.ts';
import {
  cancelTournament,
  enter,
  removeEntrant,
  startNow,
} from '../../../src/features/tournament/running/changes.ts';
import { tournamentTable } from '../../../src/features/tournament/store/tournaments.ts';
import { DAY, HOUR, MINUTE } from '../../../src/lib/durations.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { PLACE } from '../../match/support.ts';
import { openEvent, person, refused, snapshotOf } from './support.ts';

const TODAY = Date.parse('2027-01-06T12:00Z');
const idsIn = ({ entrants }) => entrants.map(({ userId }) => userId);

describe('late entries', () => {
  test.each([
    [1, 0],
    [2, 1],
    [3, 2],
    [4, 2],
    [5, 3],
  ])('a Swiss of %i rounds takes them during its first %i', (rounds, open) => {
    const { store, id, now, tick, draw, openMatchIds } = openEvent('swiss', 8, { rounds });
    startNow(store, id);
    for (let round = 1; round <= open; round++) {
      expect(enter(store, id, person(100 + round))).toMatchObject({ round });
      while (now().round === round) {
        for (const matchId of openMatchIds()) draw(matchId);
        tick();
      }
      expect(now().pairings.filter(({ first, second }) => [first, second].includes(8 + round))).toHaveLength(
        1,
      );
    }
    expect(enter(store, id, person(200))).toEqual(refused('started'));
  });

  test('are no way back for someone who was removed, even after /forget', () => {
    const { store, id } = openEvent('swiss', 8);
    removeEntrant(store, id, '1');
    startNow(store, id);
    removeEntrant(store, id, '2');
    forgetPerson(store, '2');
    for (const number of [1, 2]) expect(enter(store, id, person(number))).toEqual(refused('removed'));
    cancelTournament(store, id, true);
    expect(store.sql.all('SELECT * FROM erasedRemovals', {})).toEqual([]);
  });

  test('there are no more rounds than it takes for all to meet', () => {
    expect(lastRoundOf(openEvent('swiss', 4, { rounds: 9 }).now())).toBe(3);
  });
});

describe('who is there', () => {
  test.each([
    ['live', ['2', '4']],
    ['daily', ['1', '2', '3', '4']],
  ])('a %s tournament pairs %j', (pace, paired) => {
    const { store, id, now, tick } = openEvent('swiss', 3, { pace, startsAt: TODAY + HOUR });
    tick(50 * MINUTE);
    for (const number of [2, 4]) enter(store, id, person(number));
    tick(10 * MINUTE);
    expect(idsIn(now())).toEqual(paired);
  });

  test('Start asks nobody who has just joined, nor the organiser', () => {
    const { store, id, tick } = openEvent('swiss', 1);
    tick(HOUR);
    enter(store, id, person(2));
    tick(10 * MINUTE);
    expect(startNow(store, id, '1').state).toBe('running');
  });

  test.each([
    ['with the last answer', [1, 2, 3], 0],
    ['after two minutes', [1, 3], 2 * MINUTE],
  ])('a Start long after people joined comes %s', (_, answers, wait) => {
    const { store, id, now, tick } = openEvent('swiss', 3);
    tick(HOUR);
    expect(startNow(store, id).state).toBe('open');
    for (const number of answers) enter(store, id, person(number));
    tick(wait);
    expect([now().state, idsIn(now())]).toEqual(['running', answers.map(String)]);
  });

  test('an early Start that too few answer leaves the schedule as it was', () => {
    const startsAt = TODAY + DAY;
    const { store, id, now, tick } = openEvent('swiss', 2, { startsAt, weekly: weeklyFrom(startsAt, 'UTC') });
    tick(HOUR);
    startNow(store, id, '1');
    expect(startNow(store, id, '1')).toEqual(refused('tooFewHere'));
    tick(2 * MINUTE);
    expect(now()).toMatchObject({ state: 'open', startsAt, dueAt: startsAt - 10 * MINUTE });
  });

  test('those whom an earlier release reminded, with nothing to tap, are asked at the start', () => {
    const { store, id, now, tick } = openEvent('swiss', 2, { startsAt: TODAY + HOUR });
    store.sql.run('UPDATE entrants SET hereAt = NULL', {});
    tournamentTable(store).setDueAt(id, TODAY + HOUR);
    tick(HOUR);
    for (const number of [1, 2]) enter(store, id, person(number));
    tick();
    expect([now().state, idsIn(now())]).toEqual(['running', ['1', '2']]);
  });
});

test.each([
  ['a channel', {}, true, [['7']]],
  ['a private thread', { inPrivateThread: true }, true, []],
  ['a server with pings off', {}, false, []],
])('with no entrant yet, the role is called or not in %s', (_, traits, pings, called) => {
  const { store, id, tick } = openEvent('swiss', 0, {
    startsAt: TODAY + HOUR,
    place: { ...PLACE, ...traits },
  });
  announcementTable(store).update(PLACE.serverId, { lobbyRoleId: '7' });
  store.servers.update(PLACE.serverId, { pings });
  tick(50 * MINUTE);
  const reminders = store.messages.of('tournamentReminder', id);
  expect(reminders.map((each) => snapshotOf(store, each).card({ picture: 'new' }).pingedRoles)).toEqual(
    called,
  );
});
