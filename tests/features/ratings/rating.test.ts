import { expect, test, vi } from 'vitest';
import { stakesLine } from '../../../src/features/ratings/cards/stakes.ts';
import { periodKey } from '../../../src/features/ratings/rules/periods.ts';
import {
  gamesRated,
  overallTally,
  ratingHistory,
  resultIn,
} from '../../../src/features/ratings/store/history.ts';
import { ratingTable } from '../../../src/features/ratings/store/ratings.ts';
import { resultTable } from '../../../src/features/ratings/store/results.ts';
import { DAY } from '../../../src/lib/durations.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { recordOf, replay } from '../../../src/match/record.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { ann, bob, cat, dan, LADDER } from '../../match/support.ts';
import { competitor, decide, openLadder, times } from './support.ts';

const leaderboard = (period = 'all') => ({
  ...LADDER,
  period: period === 'all' ? period : periodKey(period, Date.now()),
});

test('a stronger bot is worth no less, and a loss costs after the first three', () => {
  const club = openLadder();
  const gains = [
    [ann, 'easy'],
    [bob, 'normal'],
    [cat, 'hard'],
    [dan, 'expert'],
  ].map(([host, level]) => club.solo(host, level));
  expect(gains).toEqual(gains.toSorted((a, b) => a - b));
  expect(gains[0]).toBeGreaterThan(0);
  times(2, () => club.solo(ann, 'expert', 'lost'));
  expect(club.solo(ann, 'expert', 'lost')).toBeLessThan(0);
});

test('a rivalry that goes both ways stays fully rated', () => {
  const { beat } = openLadder();
  const gains = times(10, (index) => (index % 2 ? beat(bob, ann) : beat(ann, bob)));
  expect(Math.min(...gains)).toBeGreaterThan(15);
});

test('whoever resigns has no share in their team’s win', () => {
  const { store, open, solo } = openLadder();
  times(3, () => solo(ann, 'easy', 'lost'));
  const left = decide(store, open({ teams: true, level: 'expert' }), [1, 2, 1, 2], { deserters: [0] });
  expect(left.players.map(({ verdict }) => verdict)).toEqual(['lost', 'lost', 'won', 'lost']);
  expect(left.players[0].ratingAfter).toBeLessThan(1000);
});

test('team-mates win and lose together, and a draw between equals moves nobody', () => {
  const { store, duel, match } = openLadder();
  const teams = duel(ann, bob, { teams: true, level: 'normal' });
  decide(store, teams, [2, 1, 2, 1]);
  expect(match(teams).players.map(({ verdict }) => verdict)).toEqual(['lost', 'won', 'lost', 'won']);
  expect(match(teams).players[1].ratingAfter).toBeGreaterThan(1000);

  const drawn = duel(cat, dan);
  decide(store, drawn, [1, 1]);
  expect(match(drawn).players).toMatchObject(times(2, () => ({ verdict: 'drawn', ratingAfter: 1000 })));
});

test.each([
  ['2027-01-03T23:59Z', '2026-12-28', '2027-01'],
  ['2027-01-04T00:00Z', '2027-01-04', '2027-01'],
  ['2026-12-31T12:00Z', '2026-12-28', '2026-12'],
])('%s is in the week of %s and the month %s', (time, week, month) => {
  expect([periodKey('week', Date.parse(time)), periodKey('month', Date.parse(time))]).toEqual([week, month]);
});

test('a new week starts from nothing, while the month and the rating carry on', () => {
  const { store, beat } = openLadder();
  const first = beat(ann, bob);
  vi.setSystemTime(Date.now() + 7 * DAY);
  const second = beat(ann, cat);
  const points = (period) => ratingTable(store).standingOf(leaderboard(period), ann.id).points;
  expect(['week', 'month', 'all'].map(points)).toEqual([second, first + second, 1000 + first + second]);
  expect(ratingTable(store).standingOf(leaderboard('week'), bob.id)).toBeUndefined();
});

test('equal points share a rank, and ranks follow every change', () => {
  const { store, beat } = openLadder();
  const ranks = () =>
    ratingTable(store)
      .page(leaderboard(), 0, 10)
      .map(({ name, rank }) => name + rank);
  beat(ann, bob);
  beat(cat, dan);
  expect(ranks()).toEqual(['Ann1', 'Cat1', 'Bob3', 'Dan3']);
  beat(cat, ann);
  forgetPerson(store, cat.id);
  expect(ranks()).toEqual(['Ann1', 'Bob2', 'Dan2']);
  expect(ratingTable(store).size(leaderboard())).toBe(3);
});

test('a profile counts results by opponent, and streaks', () => {
  const { store, solo, beat } = openLadder();
  solo(ann, 'easy');
  beat(ann, bob);
  solo(ann, 'hard', 'lost');
  solo(ann, 'hard');
  const tallies = resultTable(store).tallies(competitor(ann));
  expect(overallTally(tallies)).toEqual({ won: 3, drawn: 0, lost: 1 });
  expect(Object.fromEntries(tallies)).toMatchObject({ people: { won: 1 }, hard: { won: 1, lost: 1 } });
  expect(resultTable(store).last(competitor(ann))).toMatchObject({ streak: 1, bestStreak: 2 });
  const { ratings } = ratingHistory(store, competitor(ann));
  expect([ratings.length, ratings[0]]).toEqual([5, 1000]);
  expect(ratings.at(-1)).toBe(ratingTable(store).standingOf(leaderboard(), ann.id).points);
});

test('a long history is charted from the rating that was held before its last 200 matches', () => {
  const { store, solo, rating } = openLadder();
  const ratings = times(203, (index) => {
    solo(ann, 'normal', index % 2 ? 'won' : 'lost');
    return rating(ann);
  });
  expect(ratingHistory(store, competitor(ann))).toEqual({ ratings: ratings.slice(2), earlierMatches: 3 });
});

test('a result’s story stays as it was at that match', () => {
  const { store, beat, match } = openLadder();
  for (const [winner, loser] of [
    [bob, ann],
    [ann, bob],
    [ann, bob],
    [bob, ann],
  ]) {
    beat(winner, loser);
    vi.setSystemTime(Date.now() + DAY);
  }
  expect(stakesLine(store, match(3), speak('en'))).toMatch(/Ann leads 2–1/);
  expect(resultIn(store, match(1), bob.id)).toMatchObject({ streak: 1, rankBefore: null, rankAfter: 1 });
  expect(resultIn(store, match(2), ann.id)).toMatchObject({ streak: 1, rankBefore: 2, rankAfter: 1 });
  expect(resultIn(store, match(2), bob.id)).toMatchObject({ streak: 0, rankBefore: 1, rankAfter: 2 });
  expect(resultIn(store, match(3), ann.id)).toMatchObject({ streak: 2, bestStreak: 2 });
});

test('forgetting a person ends their matches and leaves the other’s history whole', () => {
  const { store, beat, duel, open, order, match } = openLadder();
  beat(ann, bob);
  const running = duel();
  order(running, ann);
  order(running, bob);
  const challenge = open({ opponent: bob });
  forgetPerson(store, bob.id);

  const matches = [1, running, challenge].map(match);
  expect(matches.map(({ state }) => state)).toEqual(['finished', 'finished', 'calledOff']);
  expect(JSON.stringify(matches)).not.toContain('Bob');
  expect(gamesRated(store, LADDER.ladderId, bob.id)).toEqual([]);
  expect(resultTable(store).tallies(competitor(ann)).get('people').won).toBe(2);
  expect(replay(recordOf(store, match(running)))).toHaveLength(2);
});
