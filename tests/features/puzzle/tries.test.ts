import { expect, test, vi } from 'vitest';
import { puzzleCard } from '../../../src/features/puzzle/cards.ts';
import { attemptTable, solvedDates } from '../../../src/features/puzzle/store.ts';
import {
  presentTry,
  puzzleStreak,
  shareOnce,
  stepOf,
  tryAgain,
  tryAt,
} from '../../../src/features/puzzle/tries.ts';
import { DAY } from '../../../src/lib/durations.ts';
import { expire } from '../../../src/match/deadlines.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { removeOldPractice } from '../../../src/match/upkeep/finishes.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { ann, openClub, PLACE } from '../../match/support.ts';

const TODAY = '2027-01-06';
const [SOLVABLE, SOLUTION] = ['2026-12-29', ['down down', 'down right']];

const open = (store, date = TODAY) => presentTry(store, ann.id, date, PLACE);
const save = (store, date, values) =>
  attemptTable(store).save({ ...attemptTable(store).get(ann.id, date), ...values });

function play(date, orders) {
  const { store, order } = openClub();
  vi.setSystemTime(Date.parse(date));
  const { id } = open(store, date).match;
  for (const each of orders) order(id, ann, each);
  return { store, id };
}

test('a puzzle begun before midnight can be tried again after it, but not days later', () => {
  const { store } = openClub();
  const step = stepOf(open(store));
  vi.setSystemTime(Date.now() + DAY);
  expect(tryAt(store, ann.id, TODAY, step, PLACE).match.state).toBe('running');
  vi.setSystemTime(Date.now() + DAY);
  expect(tryAt(store, ann.id, TODAY, step, PLACE).refusal.key).toBe('puzzle.past');
});

test('starting again counts a try, removes the last, and old buttons stay dead', () => {
  const { store, id } = play(TODAY, ['stay']);
  const first = open(store);
  tryAgain(store, first, PLACE);
  expect(open(store)).toMatchObject({ attempt: { tries: 2 }, match: { turn: 1 } });
  expect(store.matches.find(id)).toBeUndefined();
  expect(store.matches.idsOf(ann.id, -1)).toHaveLength(1);
  expect(tryAt(store, ann.id, TODAY, stepOf(first), PLACE).refusal.key).toBe('puzzle.oldTap');
});

test('a solve is recorded with its last order, counts as no match, and outlives its own', () => {
  const { store, id } = play(SOLVABLE, SOLUTION);
  expect(solvedDates(store, ann.id)).toEqual([SOLVABLE]);
  expect([store.history.hasPlayed(ann.id), store.matches.get(id).players[0].ratingAfter]).toEqual([
    false,
    null,
  ]);
  vi.setSystemTime(Date.now() + 2 * DAY);
  removeOldPractice(store);
  expect([store.matches.find(id), solvedDates(store, ann.id)]).toEqual([undefined, [SOLVABLE]]);
});

test('a puzzle that is left ends by itself, unsolved', () => {
  const { store, id } = play(TODAY, []);
  vi.setSystemTime(Date.now() + DAY);
  expire(store, id);
  expect([store.matches.get(id).state, solvedDates(store, ann.id)]).toEqual(['calledOff', []]);
});

test('a try that was stored as its orders goes on from there', () => {
  const { store, order } = openClub();
  vi.setSystemTime(Date.parse(SOLVABLE));
  save(store, SOLVABLE, { tries: 2, orders: SOLUTION.slice(0, 1) });
  order(open(store, SOLVABLE).match.id, ann, SOLUTION[1]);
  expect(open(store, SOLVABLE).attempt).toMatchObject({ tries: 2, solved: true });
});

test('whoever is forgotten leaves no try behind', () => {
  const { store, id } = play(TODAY, []);
  forgetPerson(store, ann.id);
  expect([store.matches.find(id), attemptTable(store).get(ann.id, TODAY).matchId]).toEqual([undefined, null]);
});

test.each([
  [['2026-12-30', '2026-12-31', '2027-01-01', '2027-01-05', '2027-01-06'], 2, 3],
  [['2027-01-04', '2027-01-05'], 2, 2],
  [['2027-01-03', '2027-01-04'], 0, 2],
  [[], 0, 0],
])('on 6 January, %j is a streak of %i with a best of %i', (dates, streak, best) => {
  const { store } = openClub();
  for (const date of dates) save(store, date, { solved: true });
  expect(puzzleStreak(store, '1')).toEqual({ solved: dates.length, streak, best });
});

test('any one of a day’s puzzles keeps a streak, and a day counts once', () => {
  const { store } = openClub();
  save(store, '2027-01-04', { solved: true });
  save(store, '2027-01-05', { solved: true, source: 'finish' });
  for (const source of ['book', 'extra']) save(store, TODAY, { solved: true, source });
  expect(puzzleStreak(store, ann.id)).toEqual({ solved: 4, streak: 3, best: 3 });
});

test('yesterday’s puzzle keeps the streak that it made, after today’s is solved', () => {
  const { store } = openClub();
  for (const date of ['2027-01-04', '2027-01-05', '2027-01-06']) save(store, date, { solved: true });
  expect(puzzleStreak(store, '1', '2027-01-05').streak).toBe(2);
});

test('a result is shared once, even by two taps together, and again only if its post failed', async () => {
  const { store } = play(SOLVABLE, SOLUTION);
  const post = vi.fn().mockRejectedValueOnce(new Error('refused'));
  const share = () => shareOnce(store, open(store, SOLVABLE).attempt, post);
  await expect(share()).rejects.toThrow('refused');
  const [first, second] = await Promise.all([share(), share()]);
  expect([first, second.refusal.key]).toEqual([undefined, 'puzzle.sharedAlready']);
  expect(post).toHaveBeenCalledTimes(2);
});

function textOf(date, orders = []) {
  const card = puzzleCard(open(play(date, orders).store, date), 0, [], speak('en', ['P', 'B']), {
    picture: 'kept',
  });
  return card.lines.filter(Boolean).join('\n');
}

test('a puzzle tells both sides’ reach where it is not the one in the help', () => {
  const text = textOf('2026-12-29');
  expect(text).toMatch(/You are .*↔️2/);
  expect(text).toMatch(/The bot is .*↔️4/);
});

test('a hit in a puzzle scores nothing', () => {
  const text = textOf('2026-12-31', ['stay']);
  expect(text).toContain('B knocked out P');
  expect(text).not.toContain('+3');
});

test('a bot that can hit at once does not put it off', () => {
  expect(textOf('2026-12-29', ['up'])).toMatch(/Not this time.*B knocked out P/s);
});

test('a solved puzzle is not called a quiet turn', () => {
  expect(textOf('2026-12-29', ['down down', 'down right'])).toMatch(/Solved!.*UTC\.$/);
});

test.each([
  [1, [SOLVABLE]],
  [2, []],
])('a try that is finished %i days after its puzzle’s leaves %j solved', (days, solved) => {
  const { store, order } = openClub();
  const { id } = open(store, SOLVABLE).match;
  vi.setSystemTime(Date.parse(SOLVABLE) + days * DAY);
  for (const each of SOLUTION) order(id, ann, each);
  expect(solvedDates(store, ann.id)).toEqual(solved);
});
