import { join } from 'node:path';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { seatForHint } from '../../../src/features/play/orders/hint.ts';
import { currentRating } from '../../../src/features/ratings/index.ts';
import { weeklyFrom } from '../../../src/features/schedule/index.ts';
import { endForServer } from '../../../src/features/settings/end-match.ts';
import { podiumOf } from '../../../src/features/tournament/rules/entrants.ts';
import { playBotsDuels } from '../../../src/features/tournament/running/bots-duel.ts';
import {
  cancelTournament,
  enter,
  removeEntrant,
  settleByHand,
  startNow,
  withdraw,
} from '../../../src/features/tournament/running/changes.ts';
import { openTournament } from '../../../src/features/tournament/running/create.ts';
import { tournamentTable } from '../../../src/features/tournament/store/tournaments.ts';
import { FEATURES } from '../../../src/features.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/lib/durations.ts';
import { expire } from '../../../src/match/deadlines.ts';
import { reportBoards } from '../../../src/match/follow-delivery.ts';
import { forgetPerson, leaveServer } from '../../../src/match/jobs/erasure.ts';
import { openStore } from '../../../src/match/store.ts';
import { submit } from '../../../src/match/submit.ts';
import { LADDER, openClub, PLACE } from '../../match/support.ts';
import { temporaryFolder } from '../../temporary-folder.ts';
import { openEvent, person, refused } from './support.ts';

const TODAY = Date.parse('2027-01-06T12:00Z');

function started(...terms) {
  const event = openEvent(...terms);
  expect(startNow(event.store, event.id)).toMatchObject({ state: 'running' });
  return event;
}

describe('entering', () => {
  test('a league takes 16, and a server holds 10 tournaments', () => {
    const { store, id, now } = openEvent('league', 16);
    expect(enter(store, id, person(17))).toEqual(refused('full'));
    expect(enter(store, id, person(3))).toEqual(refused('alreadyIn'));
    withdraw(store, id, '3');
    expect(enter(store, id, person(17)).entrants).toHaveLength(16);
    for (let more = 0; more < 9; more++) expect(openTournament(store, now(), null)).toHaveProperty('id');
    expect(openTournament(store, now(), null)).toEqual(refused('serverLimit'));
  });

  test('one person is too few without bots, and nobody joins a knockout after its start', () => {
    const { store, id } = openEvent('knockout', 1);
    expect(startNow(store, id)).toEqual(refused('tooFew'));
    enter(store, id, person(2));
    startNow(store, id);
    expect(startNow(store, id)).toEqual(refused('started'));
    expect(enter(store, id, person(3))).toEqual(refused('started'));
  });

  test('seeds go by rating, bots’ too', () => {
    const club = openClub();
    club.beat(person(3), person(1));
    const { entrants } = started('knockout', 3, { fillTo: 4, level: 'hard' }, club).now();
    expect(entrants.map(({ userId }) => userId)).toEqual([null, '3', '2', '1']);
  });

  test('its match opens past the limit of five, and takes no hints even against a bot', () => {
    const club = openClub();
    for (let open = 0; open < 5; open++) club.open({ host: person(1) });
    const { store, matchOf } = started('knockout', 1, { fillTo: 2 }, club);
    expect(seatForHint(store.matches.get(matchOf(1)), '1')).toEqual({
      refusal: { key: 'refusal.hintInTournament' },
    });
  });
});

describe('the schedule', () => {
  const remindersOf = ({ store, id }) => store.messages.of('tournamentReminder', id);

  test('entrants are reminded once, ten minutes before it starts by itself', () => {
    const event = openEvent('swiss', 80, { startsAt: TODAY + HOUR });
    event.tick(49 * MINUTE);
    expect(remindersOf(event)).toHaveLength(0);
    for (let minute = 50; minute < 60; minute++) event.tick(MINUTE);
    const ids = event.now().entrants.map(({ reminderId }) => reminderId);
    expect(remindersOf(event).map(({ id }) => ids.filter((each) => each === id).length)).toEqual([70, 10]);
    expect(event.now().state).toBe('open');
    for (const number of [1, 2]) enter(event.store, event.id, person(number));
    event.tick(MINUTE);
    expect(event.now()).toMatchObject({ state: 'running', round: 1 });
  });

  test('a start that was missed by an hour is put off, and everyone is told', () => {
    const event = openEvent('swiss', 2, { startsAt: TODAY + HOUR });
    event.tick(2 * HOUR);
    expect(event.now()).toMatchObject({ state: 'open', startsAt: Date.now() + 10 * MINUTE });
    for (const number of [1, 2]) enter(event.store, event.id, person(number));
    event.tick(10 * MINUTE);
    expect(event.now().state).toBe('running');
    expect(remindersOf(event)).toHaveLength(1);
  });

  test('a weekly one comes again after a week with too few, or one that is cancelled, until it is stopped', () => {
    const startsAt = TODAY + HOUR;
    const { store, now, tick } = openEvent('swiss', 1, { startsAt, weekly: weeklyFrom(startsAt, 'UTC') });
    const table = tournamentTable(store);
    const current = () => table.currentIdsIn(PLACE.serverId).map((id) => table.get(id));
    tick(HOUR);
    expect(now().cancelReason).toBe('tooFew');
    expect(current()).toMatchObject([{ format: 'swiss', startsAt: startsAt + 7 * DAY }]);
    cancelTournament(store, current()[0].id, false);
    expect(current()).toMatchObject([{ startsAt: startsAt + 14 * DAY }]);
    cancelTournament(store, current()[0].id, true);
    expect(current()).toEqual([]);
  });

  test('a first round of 64 opens three matches in six seconds', () => {
    const { tick, openMatchIds } = started('knockout', 64);
    for (let second = 0; second <= 60; second += 2) {
      expect(openMatchIds()).toHaveLength(Math.min(32, 3 + 3 * Math.floor(second / 6)));
      tick(2 * SECOND);
    }
  });

  test('it goes on opening them when the host’s clock is set back', () => {
    const { tick, openMatchIds } = started('knockout', 64);
    tick(-2 * MINUTE);
    expect(openMatchIds()).toHaveLength(6);
  });
});

describe('absence', () => {
  test('a no-show loses unrated, and is not paired until they come back', () => {
    const { store, id, tick, lose, stayAway, pairingOf, statusOf } = started('swiss', 5);
    stayAway(1);
    lose(2);
    tick();
    expect(pairingOf(1)).toMatchObject({ round: 1, settledBy: 'walkover' });
    expect([1, 3].map((number) => currentRating(store, LADDER, String(number)))).toEqual([1000, 1000]);
    expect(currentRating(store, LADDER, '2')).toBeLessThan(1000);
    expect(statusOf(1)).toBe('absent');

    enter(store, id, person(1));
    for (const number of [2, 3, 4, 5])
      if (!store.matches.get(pairingOf(number).matchId).endedAt) lose(number);
    tick();
    expect(pairingOf(1).round).toBe(3);
  });

  test('when both are absent both lose, and the next opponent has a bye', () => {
    const { tick, timeOut, matchOf, lose, pairingOf, champion } = started('knockout', 4);
    timeOut(matchOf(1));
    lose(2);
    tick();
    tick();
    expect(pairingOf(1).result).toBe('neither');
    expect(pairingOf(3)).toMatchObject({ round: 2, settledBy: 'bye' });
    expect(champion()).toBe(3);
  });

  test('if nobody comes at all, nobody is Champion', () => {
    const { tick, timeOut, matchOf, now, champion } = started('league', 2);
    timeOut(matchOf(1));
    tick();
    expect([now().cancelReason, champion()]).toEqual(['nobodyCame', undefined]);
  });

  test('withdrawing resigns the match, and gives away the later ones', () => {
    const { store, id, tick, lose, playTurn, matchOf, pairingOf } = started('league', 4);
    playTurn(matchOf(1));
    withdraw(store, id, '1');
    lose(2);
    tick();
    expect(currentRating(store, LADDER, '1')).toBeLessThan(1000);
    expect(pairingOf(1)).toMatchObject({ round: 2, settledBy: 'walkover', matchId: null });
  });

  test.each([
    ['a person', 2, 0],
    ['a bot', 1, 2],
  ])('/forget during a match against %s leaves no name, and a Champion', (_, size, fillTo) => {
    const { store, tick, now, champion, playTurn, matchOf } = started('knockout', size, { fillTo });
    playTurn(matchOf(1));
    forgetPerson(store, '1');
    tick();
    expect(now().entrants[0]).toMatchObject({ kind: 'forgotten', userId: null, name: null });
    expect(champion()).toBe(2);
  });

  test('/forget before the start takes the entry away', () => {
    const { store, now } = openEvent('swiss', 2);
    forgetPerson(store, '1');
    expect(now().entrants).toMatchObject([{ userId: '2' }]);
  });
});

describe('a match with no winner', () => {
  test('a knockout’s draw is played again from the other seats, and then the higher seed goes on', () => {
    const { tick, draw, match, matchOf, pairingOf, champion } = started('knockout', 2);
    draw(matchOf(1));
    tick();
    expect(match(matchOf(1)).players.map(({ userId }) => userId)).toEqual(['2', '1']);
    draw(matchOf(1));
    tick();
    expect([pairingOf(1).settledBy, champion()]).toEqual(['rule', 1]);
  });

  test('one that is called off is played again, and the right person wins it', () => {
    const { store, tick, matchOf, lose, champion } = started('swiss', 2);
    endForServer(store, matchOf(1), PLACE.serverId);
    tick();
    lose(1);
    tick();
    expect(champion()).toBe(2);
  });

  test('one that is set aside as unreadable is played again', () => {
    const path = join(temporaryFolder(), 'test.db');
    const store = openStore(path, FEATURES);
    onTestFinished(() => store.close());
    const { tick, matchOf, pairingOf } = started('knockout', 2, {}, { ...openClub(), store });
    const spoiled = matchOf(1);
    new Database(path).exec(`UPDATE matches SET position = 'nonsense'`).close();
    store.matches.setAside(spoiled);
    tick();
    expect(pairingOf(1)).toMatchObject({ replays: 1, matchId: spoiled + 1 });
  });

  test('one whose board can never be shown is a draw in the end', () => {
    const { store, tick, board, matchOf, pairingOf, now } = started('swiss', 2);
    for (const _ of ['match', 'replay']) {
      const matchId = matchOf(1);
      store.messages.block(board(matchId).id, 'refused', 0);
      reportBoards(store, matchId);
      tick(10 * MINUTE);
      expire(store, matchId);
      tick();
    }
    expect(pairingOf(1)).toMatchObject({ result: 'draw', settledBy: 'rule' });
    expect(now().endedAt).not.toBeNull();
  });
});

describe('a channel that cannot be reached', () => {
  test('pauses the tournament at nobody’s cost', () => {
    const { store, tick, card, matchOf, pairingOf, openMatchIds } = started('knockout', 2);
    store.messages.block(card().id, 'forbidden', 0);
    submit(store, matchOf(1), { kind: 'callOff', reason: 'unreachable' });
    tick(DAY);
    expect(openMatchIds()).toEqual([]);
    store.messages.markShown(card(), 1);
    tick();
    expect(openMatchIds()).toHaveLength(1);
    expect(pairingOf(1).replays).toBe(0);
  });

  test('cancels it after a week', () => {
    const { store, tick, card, now } = openEvent('knockout', 2, { startsAt: TODAY + HOUR });
    store.messages.block(card().id, 'forbidden', 0);
    tick(6 * DAY);
    expect(now().state).toBe('open');
    tick(DAY);
    expect(now().cancelReason).toBe('unreachable');
  });

  test('removing the bot cancels every tournament for good', () => {
    const running = started('swiss', 4, { weekly: weeklyFrom(TODAY, 'UTC') });
    const { store, tick } = running;
    openTournament(store, running.now(), null);
    leaveServer(store, PLACE.serverId);
    tick();
    expect(tournamentTable(store).currentIdsIn(PLACE.serverId)).toEqual([]);
    expect(store.servers.hasRemovedBot(PLACE.serverId)).toBe(true);
  });
});

describe('the organiser', () => {
  test('removes an entrant, who loses unrated and cannot come back', () => {
    const { store, id, tick, match, matchOf, playTurn, champion } = started('knockout', 2);
    playTurn(matchOf(1));
    removeEntrant(store, id, '1');
    expect(match(matchOf(1))).toMatchObject({ state: 'calledOff', rated: false });
    expect(enter(store, id, person(1))).toEqual(refused('removed'));
    tick();
    expect(champion()).toBe(2);
  });

  test('cannot overrule a match that has just been played', () => {
    const { store, id, lose } = started('knockout', 2);
    lose(1);
    expect(settleByHand(store, id, 1, 0, 'first')).toEqual(refused('settled'));
  });

  test('cancels, which calls off the open matches', () => {
    const { store, id } = started('swiss', 4);
    cancelTournament(store, id, false);
    expect(store.matches.openIdsIn(PLACE.serverId)).toEqual([]);
    expect(enter(store, id, person(1))).toEqual(refused('over'));
  });
});

test.each(['knockout', 'swiss', 'league'])('no run of mishaps hangs a %s', async (format) => {
  const club = openClub();
  const { store } = club;
  const dice = fc.infiniteStream(fc.noBias(fc.nat(999)));
  const property = fc.asyncProperty(
    fc.integer({ min: 2, max: 6 }),
    fc.nat(7),
    dice,
    async (size, fillTo, rolls) => {
      const { id, now, tick, draw, openMatchIds } = started(format, size, { fillTo }, club);
      const pick = (options) => options[rolls.next().value % options.length];
      const movers = new Set();
      const mishaps = [
        (matchId, userId) => submit(store, matchId, { kind: 'resign', userId }),
        (matchId, userId) => [club.playTurn(matchId), submit(store, matchId, { kind: 'resign', userId })],
        (matchId) => club.timeOut(matchId),
        (matchId) => draw(matchId),
        (matchId) => endForServer(store, matchId, PLACE.serverId),
        (_, userId) => withdraw(store, id, userId),
        (_, userId) => removeEntrant(store, id, userId),
        (_, userId) => forgetPerson(store, userId),
        () => enter(store, id, person(pick([1, 2, 3]))),
      ];
      for (let step = 0; step < 100 && !now().endedAt; step++) {
        const matchId = pick(openMatchIds());
        if (matchId)
          pick(mishaps)(matchId, pick(club.match(matchId).players.flatMap(({ userId }) => userId ?? [])));
        const played = matchId && store.matches.find(matchId);
        if (played?.turn > 1) for (const { userId } of played.players) movers.add(userId);
        tick();
        await playBotsDuels(store, now());
      }
      const { state, cancelReason, entrants, pairings } = now();
      expect(cancelReason ?? state).toMatch(/finished|nobodyCame|noChampion/);
      expect(podiumOf(now()).filter(({ userId }) => userId && !movers.has(userId))).toEqual([]);
      expect(entrants.filter(({ rank }) => rank === 1)).toHaveLength(cancelReason ? 0 : 1);
      expect(pairings.filter(({ result }) => !result)).toEqual([]);
      expect(store.matches.openIdsIn(PLACE.serverId)).toEqual([]);
    },
  );
  await fc.assert(property, { numRuns: 8 });
});
