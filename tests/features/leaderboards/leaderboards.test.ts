import fc from 'fast-check';
import { expect, test } from 'vitest';
import { likeliestGame, PERIODS } from '../../../src/features/leaderboards/page.ts';
import {
  encounterTable,
  exclusionTable,
  ratingTable,
  resultTable,
} from '../../../src/features/ratings/index.ts';
import { noteDeparture, noteMember } from '../../../src/features/ratings/members.ts';
import { amongPeople } from '../../../src/features/ratings/rules/ladder.ts';
import { periodKey, spanOf } from '../../../src/features/ratings/rules/periods.ts';
import { tidyLadders } from '../../../src/features/ratings/standings.ts';
import { championRoleTable } from '../../../src/features/seasons/champion-roles.ts';
import { closeSeason, seasonShown, setSeasonLength } from '../../../src/features/seasons/seasons.ts';
import { seasonTable } from '../../../src/features/seasons/store.ts';
import { DAY } from '../../../src/lib/durations.ts';
import { forgetPerson, leaveServer, purgeServers } from '../../../src/match/jobs/erasure.ts';
import { WORLD } from '../../../src/match/rules/match.ts';
import { ann, bob, cat, dan, LADDER, PLACE } from '../../match/support.ts';
import {
  BOT,
  competitor,
  openLadder,
  settle,
  stranger,
  sum,
  times,
  voidMatch,
  wait,
} from '../ratings/support.ts';

const { serverId } = PLACE;
const SHARDS = { ids: [0], count: 1 };

test('a newcomer can win a season from a far better rated player, once placed', () => {
  const { solo, beat, table, rating } = openLadder();
  times(20, () => solo(ann, 'expert'));
  wait(31 * DAY);
  expect(table('season')).toEqual([]);
  times(3, () => solo(ann, 'hard'));
  beat(bob, cat);
  beat(bob, dan);
  expect(table('season')).toEqual(['1 Ann']);
  beat(bob, stranger(1));
  expect([table('season'), table('last-season')]).toEqual([['1 Bob', '2 Ann'], ['1 Ann']]);
  expect(rating(ann)).toBeGreaterThan(rating(bob) + 300);
});

test.each([
  ['week', '2027-01-11'],
  ['month', '2027-02-01'],
  ['quarter', '2027-04-01'],
])('a season that is made a %s keeps its results, and ends on %s', (length, end) => {
  const { store, solo, table } = openLadder();
  times(3, () => solo(ann, 'hard'));
  setSeasonLength(store, serverId, length);
  wait(Date.parse(end) - 1 - Date.now());
  expect([table('season'), seasonTable(store).due(SHARDS, Date.now())]).toEqual([['1 Ann'], []]);
  wait(1);
  expect([table('season'), table('last-season')]).toEqual([[], ['1 Ann']]);
  solo(ann, 'hard');
  expect(seasonShown(store, serverId, 'season')).toMatchObject({
    number: 2,
    endsAt: spanOf(length, Date.now()).to,
  });
});

test('a season is announced once, level champions share the role, and one that nobody won changes nothing', () => {
  const { store, solo } = openLadder();
  times(3, () => [ann, bob].map((person) => solo(person, 'hard')));
  seasonTable(store).updateSettings(serverId, { channelId: '7', roleId: '8' });
  wait(31 * DAY);
  times(3, () => solo(cat, 'hard', 'lost'));
  wait(31 * DAY);
  const seasons = seasonTable(store).due(SHARDS, Date.now());
  for (const season of [...seasons, ...seasons]) closeSeason(store, season);
  expect(seasons.map(({ id }) => store.messages.of('season', id).length)).toEqual([1, 0]);
  expect(championRoleTable(store).owed(SHARDS)).toMatchObject(
    [ann, bob].map(({ id }) => ({ userId: id, owed: 'give' })),
  );
});

test('between people, matches against bots count for nothing, won or lost', () => {
  const { solo, beat, play, table, points } = openLadder();
  times(5, () => solo(bob, 'expert'));
  times(5, () => solo(ann, 'easy', 'lost'));
  solo(cat, 'hard');
  beat(ann, bob);
  play([ann, bob, BOT, BOT], [3, 4, 1, 2]);
  beat(ann, bob);
  for (const period of ['all', 'week', 'month', 'season'])
    expect(table(period, true)).toEqual(['1 Ann', '2 Bob']);
  expect(points('all', ann, true) + points('all', bob, true)).toBe(2000);
});

test('last week’s leaderboard stays for a week, and what nothing shows is then deleted', () => {
  const { store, beat, table } = openLadder();
  const stored = ['week', 'month'].map((period) => ({ ...LADDER, period: periodKey(period, Date.now()) }));
  const sizes = () =>
    [...stored, ...stored.map(amongPeople)].map((leaderboard) => ratingTable(store).size(leaderboard));
  beat(ann, bob);
  wait(11 * DAY);
  tidyLadders(store);
  expect([table('last-week'), table('week')]).toEqual([['1 Ann', '2 Bob'], []]);
  wait(DAY);
  tidyLadders(store);
  expect(sizes()).toEqual([0, 2, 0, 2]);
  wait(14 * DAY);
  tidyLadders(store);
  expect([sizes(), table('all')]).toEqual([
    [0, 0, 0, 0],
    ['1 Ann', '2 Bob'],
  ]);
});

test('last season’s table stays as long as the next season can last, and is then deleted', () => {
  const { store, solo, table } = openLadder();
  times(3, () => solo(ann, 'hard'));
  wait(183 * DAY);
  tidyLadders(store);
  expect(table('last-season')).toEqual(['1 Ann']);
  wait(DAY);
  tidyLadders(store);
  expect(ratingTable(store).size({ ...LADDER, period: 'season 1' })).toBe(0);
  expect(seasonShown(store, serverId, 'last-season')).toBeUndefined();
});

test('someone long inactive leaves the all-time leaderboard, and comes back with their rating', () => {
  const { store, beat, solo, table, points } = openLadder();
  times(2, () => solo(ann, 'hard'));
  const rating = points('all', ann);
  wait(59 * DAY);
  beat(bob, cat);
  tidyLadders(store);
  expect(table('all')).toEqual(['1 Ann', '2 Bob', '3 Cat']);
  wait(DAY);
  tidyLadders(store);
  expect([table('all'), points('all', ann)]).toEqual([['1 Bob', '2 Cat'], rating]);
  solo(ann, 'hard');
  expect(table('all')[0]).toBe('1 Ann');
});

test('someone who left comes back by themselves, but someone taken off does not', () => {
  const { store, beat, table } = openLadder();
  beat(ann, bob);
  beat(cat, dan);
  exclusionTable(store).set(serverId, ann.id, 'manager');
  for (const { id } of [ann, cat]) noteDeparture(store, serverId, id);
  expect(table('all')).toEqual(['1 Bob', '1 Dan']);
  for (const person of [ann, cat]) noteMember(store, serverId, person);
  wait(7 * DAY);
  beat(ann, bob);
  expect([table('all'), table('week', true)]).toEqual([['1 Cat', '2 Dan', '3 Bob'], ['1 Bob']]);
  exclusionTable(store).set(serverId, ann.id, null);
  expect(table('week', true)).toEqual(['1 Ann', '2 Bob']);
});

test('a leaderboard opens on the reader’s last game, or else on the most played', () => {
  const { store, solo } = openLadder();
  solo(ann, 'hard', 'won', { game: 'tanks' });
  solo(bob, 'hard', 'won', { game: 'tanks' });
  solo(bob, 'hard', 'won', { game: 'bubbles' });
  expect([ann, bob, cat].map(({ id }) => likeliestGame(store, serverId, id))).toEqual([
    'tanks',
    'bubbles',
    'tanks',
  ]);
});

test('voiding the last match leaves everything as it was before it', () => {
  const { store, beat, solo, points, rating, match } = openLadder();
  times(2, () => beat(ann, bob));
  solo(ann, 'hard');
  const state = () =>
    [ann, bob, cat].map((person) => [
      rating(person),
      resultTable(store).last(competitor(person)),
      resultTable(store).tallies(competitor(person)),
      PERIODS.flatMap((period) => [points(period, person), points(period, person, true)]),
    ]);
  const before = state();
  const { id } = settle(store, [cat, ann, bob, BOT], [1, 2, 3, 4]);
  expect(state()).not.toEqual(before);
  voidMatch(store, id);
  expect(state()).toEqual(before);
  expect(match(id)).toMatchObject({ rated: false, players: times(4, () => ({ ratingAfter: null })) });
});

test('after any results, voids and erasures, ratings add up and ranks have no gaps', () => {
  const { store } = openLadder();
  const people = [ann, bob, cat, dan];
  const step = fc.record({ act: fc.nat(9), first: fc.nat(3), second: fc.nat(3), days: fc.nat(9) });
  let ladders = 0;
  const property = fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
    const ladder = { ...LADDER, ladderId: `ladder ${ladders++}` };
    const ids = [];
    for (const { act, first, second, days } of steps) {
      wait(days * DAY);
      const seats = [people[first], first === second ? BOT : people[second]];
      const old = store.matches.find(ids[days] ?? 0);
      if (act === 0) forgetPerson(store, people[first].id);
      else if (act < 3 && old) voidMatch(store, old.id);
      else ids.push(settle(store, seats, [1, 1 + (act % 3 && 1)], ladder).id);
    }
    const matches = ids.flatMap((id) => store.matches.find(id) ?? []);
    const standings = ratingTable(store).page({ ...ladder, period: 'all' }, 0, 9);
    expect(ratingTable(store).size({ ...ladder, period: 'all' })).toBe(standings.length);
    for (const { userId, points, played, rank } of standings) {
      const seats = matches.flatMap(({ players, rated }) =>
        players.filter((it) => rated && it.userId === userId),
      );
      expect([points, played]).toEqual([
        1000 + sum(seats.map((it) => it.ratingAfter - it.ratingBefore)),
        seats.length,
      ]);
      expect(rank).toBe(1 + standings.filter((other) => other.points > points).length);
    }
  });
  fc.assert(property, { numRuns: 15 });
});

test('what is left of a forgotten rival goes once no season can need it', () => {
  const { store, beat } = openLadder();
  const rivals = () => [...encounterTable(store).leadsIn(competitor(ann), { from: 0, to: Infinity }).keys()];
  beat(ann, bob);
  forgetPerson(store, bob.id);
  tidyLadders(store);
  expect(rivals()).toEqual([expect.stringMatching(/^~..$/)]);
  wait(93 * DAY);
  tidyLadders(store);
  expect(rivals()).toEqual([]);
});

test('a server’s erasure takes both its ladders and its seasons, and leaves the world’s', () => {
  const { store, beat, solo } = openLadder();
  beat(ann, bob);
  solo(ann, 'hard', 'won', { ladderId: WORLD });
  leaveServer(store, serverId);
  wait(31 * DAY);
  times(4, () => purgeServers(store, SHARDS));
  expect(ratingTable(store).namesOf(serverId, ann.id)).toEqual([]);
  expect(seasonTable(store).due(SHARDS, Date.now())).toMatchObject([{ ladderId: WORLD }]);
  expect(resultTable(store).last({ ...competitor(ann), ladderId: WORLD }).rating).toBe(1050);
});
