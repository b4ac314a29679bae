// Each trick is played out, on a server's ladder and on the world's, beside what honest play brings.

import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src/games/kit/game.ts';
import { randomStream } from '../../../src/games/kit/random.ts';
import { botRating } from '../../../src/games/list.ts';
import { DAY } from '../../../src/lib/durations.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { WORLD } from '../../../src/match/rules/match.ts';
import { ann, bob, cat, dan, LADDER } from '../../match/support.ts';
import { BOT, openLadder, stranger, sum, times, wait } from './support.ts';

/** What a newcomer gets for beating another. */
const ONE_WIN = 41;

/** Wins or loses by chance, the same way in every run. */
function luck(chance, seed = 'luck') {
  const random = randomStream('tricks', seed);
  return () => (random.fraction() < chance ? 'won' : 'lost');
}

describe.each([LADDER.ladderId, WORLD])('on ladder %s', (ladderId) => {
  test('a hint taken when about to lose saves nothing, and a win with one brings nothing', () => {
    const { solo, rating, points } = openLadder(ladderId);
    for (const verdict of times(20, luck(0.5))) {
      solo(ann, 'normal', verdict);
      solo(bob, 'normal', verdict, { hinted: verdict === 'lost' });
    }
    expect([rating(bob), points('season', bob)]).toEqual([rating(ann), points('season', ann)]);
    solo(cat, 'expert', 'won', { hinted: true });
    expect([rating(cat), points('season', cat)]).toEqual([1000, undefined]);
  });

  test('beating one friend all day soon gains nothing, and counts again the next day', () => {
    const { beat } = openLadder(ladderId);
    const gains = times(15, () => beat(ann, bob));
    expect(gains[0]).toBe(ONE_WIN);
    expect(sum(gains)).toBeLessThan(2 * ONE_WIN);
    wait(DAY + 1);
    expect(beat(ann, bob)).toBeGreaterThan(10);
  });

  test('a friend who asks to be forgotten after each loss is still the same friend', () => {
    const { store, beat, rating, points } = openLadder(ladderId);
    times(15, () => {
      beat(ann, bob);
      forgetPerson(store, bob.id);
    });
    expect(rating(ann) - 1000).toBeLessThan(2 * ONE_WIN);
    expect(points('season', ann)).toBe(40);
  });

  test('a rival who is forgotten takes nothing from wins over others', () => {
    const { store, beat, points } = openLadder(ladderId);
    times(2, () => beat(ann, stranger(1)));
    times(2, () => beat(bob, stranger(2)));
    forgetPerson(store, stranger(1).id);
    expect(beat(ann, cat)).toBe(beat(bob, dan));
    expect(points('season', ann)).toBe(points('season', bob));
  });

  test('a team-mate who has sunk their rating by deserting is no help', () => {
    const { play, rating } = openLadder(ladderId);
    const inTeam = (person, mate, verdict, deserters = []) =>
      play([person, BOT, mate, BOT], verdict === 'won' ? [1, 2, 1, 2] : [2, 1, 2, 1], {
        teams: true,
        deserters,
      });
    for (const verdict of times(30, luck(0.5))) {
      inTeam(ann, bob, verdict);
      inTeam(cat, dan, verdict, [2]);
    }
    expect(rating(dan)).toBeLessThan(800);
    expect(rating(cat)).toBeLessThanOrEqual(rating(ann));
  });
});

test('a draw with a bot gains nothing, nor does outlasting some', () => {
  const { solo, play } = openLadder();
  for (const level of LEVELS) {
    expect(solo(ann, level, 'drawn')).toBeLessThanOrEqual(0);
    expect(play([ann, BOT, BOT, BOT], [2, 1, 3, 4], { level })).toBeLessThanOrEqual(0);
    expect(play([ann, BOT, BOT, BOT], [1, 1, 3, 4], { level })).toBeLessThanOrEqual(0);
  }
});

test.each([
  [3, 0],
  [0, -20],
])(
  'with %i free losses, trying Expert until a lucky win loses on average, and the luckiest stays below two honest wins',
  (free, most) => {
    const { solo, beat, points } = openLadder();
    const weeks = times(25, (number) => {
      const next = luck(0.1, `gambler ${number}`);
      times(3 - free, () => solo(stranger(number), 'easy', 'lost'));
      for (let verdict = 'lost'; verdict === 'lost'; ) {
        verdict = next();
        solo(stranger(number), 'expert', verdict);
      }
      return points('week', stranger(number));
    });
    beat(ann, bob);
    beat(ann, cat);
    expect(sum(weeks) / weeks.length).toBeLessThan(most);
    expect(Math.max(...weeks)).toBeLessThan(points('week', ann));
  },
);

test('a hundred wins over Easy gain no more than one over Hard', () => {
  const { solo } = openLadder();
  expect(sum(times(100, () => solo(ann, 'easy')))).toBeLessThanOrEqual(solo(bob, 'hard'));
});

test('two friends gain no more from weak bots together than alone', () => {
  const { play, rating } = openLadder();
  times(60, (index) =>
    play([ann, bob, BOT, BOT], index % 2 ? [1, 2, 3, 4] : [2, 1, 3, 4], { level: 'easy' }),
  );
  expect(Math.max(rating(ann), rating(bob))).toBeLessThan(1060);
});

test('being carried by a strong bot does not rate anyone as that bot', () => {
  const { play, rating } = openLadder();
  for (const verdict of times(60, luck(0.15)))
    play([ann, BOT, BOT, BOT], verdict === 'won' ? [1, 2, 1, 2] : [2, 1, 2, 1], {
      teams: true,
      level: 'expert',
    });
  expect(rating(ann)).toBeLessThan(botRating({ game: 'bomber', level: 'normal' }));
});

test('losses cannot be banked with a friend and won back at a profit', () => {
  const { beat, rating } = openLadder();
  times(15, () => beat(bob, ann));
  times(15, () => beat(ann, bob));
  expect(Math.abs(rating(ann) - 1000)).toBeLessThan(25);
});

test('friends on opposite teams cannot reset their score by deserting', () => {
  const { play, rating } = openLadder();
  times(15, () => {
    play([ann, bob, BOT, BOT], [1, 2, 1, 2], { teams: true });
    play([ann, bob, BOT, BOT], [2, 1, 2, 1], { teams: true, deserters: [1] });
  });
  expect(rating(ann)).toBeLessThan(1000 + ONE_WIN);
});

test('a stream of new accounts lifts nobody more than about 300 above them', () => {
  const { beat, rating } = openLadder();
  times(60, (number) => beat(ann, stranger(number)));
  expect(rating(ann)).toBeLessThan(1320);
});

test('throwing matches one week does not pay in the next', () => {
  const { solo, rating, points } = openLadder();
  times(12, (index) => solo(ann, 'normal', index % 3 ? 'won' : 'lost'));
  const earned = rating(ann);
  times(15, () => solo(ann, 'easy', 'lost'));
  expect(rating(ann)).toBeLessThan(earned - 250);
  wait(14 * DAY);
  while (rating(ann) < earned - 10) solo(ann, 'normal');
  expect(points('week', ann)).toBeLessThanOrEqual(50);
  expect(points('month', ann)).toBeLessThan(earned - 1000 + 25);
});

describe('in a season', () => {
  test('grinding one bot is worth less than beating three people once', () => {
    const { solo, beat, table } = openLadder();
    for (const verdict of times(80, luck(0.8))) solo(ann, 'expert', verdict);
    times(3, (number) => beat(bob, stranger(number)));
    expect(table('season')).toEqual(['1 Bob', '2 Ann']);
  });

  test('friends who trade wins, even a day apart or in a ring, get nothing', () => {
    const { beat, points } = openLadder();
    const [first, second, third] = times(3, stranger);
    times(10, () => {
      beat(ann, bob);
      wait(DAY + 1);
      beat(bob, ann);
      beat(first, second);
      beat(second, third);
      beat(third, first);
    });
    expect([ann, bob, first, second, third].map((person) => points('season', person))).toEqual([
      0, 0, 0, 0, 0,
    ]);
  });

  test('a lucky win over Expert among many losses is worth nothing', () => {
    const { solo, points } = openLadder();
    for (const verdict of ['lost', 'lost', 'lost', 'won']) solo(ann, 'expert', verdict);
    expect(points('season', ann)).toBe(0);
  });
});

describe('a gentle start', () => {
  test('the first three matches against bots cost nothing, in each game, and wins among them count', () => {
    const { solo, beat } = openLadder();
    times(3, () => beat(ann, bob));
    const gains = ['lost', 'lost', 'drawn', 'lost'].map((verdict) => solo(ann, 'easy', verdict));
    expect(gains.map(Math.sign)).toEqual([0, 0, 0, -1]);
    expect(['lost', 'won', 'lost', 'lost'].map((it) => Math.sign(solo(cat, 'normal', it)))).toEqual([
      0, 1, 0, -1,
    ]);
    expect(solo(ann, 'easy', 'lost', { game: 'tanks' })).toBe(0);
  });

  test('a bot at the table does not make a loss to a friend free', () => {
    const { play } = openLadder();
    expect(play([ann, bob, BOT, BOT], [2, 1, 2, 1], { teams: true })).toBeLessThan(0);
    expect(play([cat, dan, BOT, BOT], [4, 1, 2, 3])).toBeLessThan(0);
  });

  test('free losses make no later win worth more, and are still losses in a season', () => {
    const { solo, points } = openLadder();
    times(3, () => solo(ann, 'normal', 'lost'));
    expect(solo(ann, 'normal')).toBe(solo(bob, 'normal'));
    expect(points('season', ann)).toBe(0);
  });

  test('they do not come back with time, and /forget gives them back only with the rating gone', () => {
    const { store, solo, rating } = openLadder();
    times(3, () => solo(ann, 'expert'));
    wait(400 * DAY);
    expect(solo(ann, 'expert', 'lost')).toBeLessThan(0);
    forgetPerson(store, ann.id);
    solo(ann, 'expert', 'lost');
    expect(rating(ann)).toBe(1000);
  });
});
