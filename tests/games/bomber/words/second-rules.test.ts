import { expect, test } from 'vitest';
import { eventsLine } from '../../../../src/discord/cards/scene.ts';
import { bomber2, bubbles2 } from '../../../../src/games/bomber/index.ts';
import { advance, step } from '../../../../src/games/bomber/rules/engine.ts';
import { legalCodes } from '../../../../src/games/bomber/rules/legal.ts';
import { BOMBER_2, BUBBLES_2 } from '../../../../src/games/bomber/rules/rulesets.ts';
import { printOrder } from '../../../../src/games/bomber/state/order-code.ts';
import { LANGUAGES, speak } from '../../../../src/text/catalogue.ts';
import { board, MARKS, play, randomMatch, say } from '../boards.ts';

const gameOf = ({ rules }) => (rules.id === 'bomber' ? bomber2 : bubbles2);
const linesOf = (phrases) => phrases.map((line) => say(line));

test.each([
  [
    'bomber rules=2 / A* . . . B',
    'throw right right, left',
    '💥 **A hit B with dynamite!** +3 for A. B has 2 hearts left. | A took the crown.',
  ],
  ['bomber rules=2 / A # a1 B / B: hearts=1', 'stay', '💥 **A knocked out B with a bomb!** +3 for A.'],
  ['bomber rules=2 / A a1 # B', 'stay', '💥 **A was hit by their own blast!** A has 2 hearts left.'],
  ['bomber rules=2 / A . . . B', 'throw right right', 'A threw dynamite, and missed.'],
  ['bomber rules=2 / A . . x B', 'throw right right', 'A broke a crate: +1 🧨.'],
  ['bubbles rules=2 / A^ . # B / # . # .', 'bomb right down', 'A’s new bubble burst at once.'],
  ['bomber rules=2 / A . x . B', 'throw right right', 'A broke a crate: +1 🧨.'],
  [
    'bomber rules=2 / A # b2 . B',
    'throw right right',
    '💥 **A hit B with dynamite!** +3 for A. B has 2 hearts left. | A’s dynamite set off B’s bomb.',
  ],
  ['bubbles rules=2 / A # a1 B / B: trapped=2', 'stay, needle stay', '💦 **A trapped B!** +3 for A.'],
  ['bubbles rules=2 / A B / B: trapped=2 needles=0', 'right', '💥 **A burst B’s bubble: B is out.**'],
])('the events on %s after %s', (drawn, orders, told) => {
  const { position, events } = play(drawn, orders);
  expect(linesOf(gameOf(position).describeEvents(events)).join(' | ')).toBe(told);
});

test('the crown’s jump is not foretold after a knockout', () => {
  const isForetold = (hearts) => {
    const drawn = `bomber rules=2 turn=7 / A . B . . / . . . . . / . . * . . / B: hearts=${hearts}`;
    const { events } = play(drawn, 'throw right right');
    return linesOf(bomber2.describeEvents(events)).join().includes('about to jump');
  };
  expect([2, 1].map(isForetold)).toEqual([true, false]);
});

test('each hit starts a line of the news', () => {
  const { events } = play('bomber rules=2 / A . B', 'throw right right, throw left left');
  expect(eventsLine(bomber2, events, say).split('\n')).toEqual(Array(2).fill(expect.stringMatching(/^💥/)));
});

test.each([
  ['bomber rules=2 / A B / A: hearts=2 sticks=3 reach=3', '❤️2 🧨3 💣2'],
  ['bomber rules=2 / A B / A: reach=9 sticks=0', '❤️3 🧨0 💣2 ↔️9'],
  ['bubbles rules=2 / A B / A: trapped=2 needles=1', '**trapped**, an arrow uses 📍 to get free'],
  ['bubbles rules=2 / A B / A: trapped=1 needles=0', '**trapped**, no needle: 1 turn of air'],
  ['bubbles rules=2 / A B / A: needles=1 reach=3 canKick', '📍1 💧2 👟'],
])('the status line on %s', (drawn, line) => {
  const view = board(drawn);
  expect(say(gameOf(view).describeSeat(view, 0))).toBe(line);
});

test.each([
  ['bomber rules=2 / A . . . B', 'right', 'B1 is open to B’s attack this turn'],
  ['bomber rules=2 / A . . . B / B: sticks=0', 'right', 'B1 is safe'],
  ['bomber rules=2 / A . . . B', 'throw right right', 'dynamite on C1 covers 2 of B’s 3 tiles; A1 is safe'],
  ['bomber rules=2 / A b1 # B', 'stay', 'A1 costs a heart'],
  ['bomber rules=2 / A b1 # B / A: hearts=1', 'stay', 'A1 leaves no way out'],
  ['bomber rules=2 / * A . @ # # # B', 'right right', 'D1 is safe and is where the crown jumps'],
  [
    'bomber rules=2 / A # . B / B: sticks=0',
    'throw right right',
    'dynamite on C1 covers 2 of B’s 2 tiles; B cannot avoid losing a heart; A1 is safe',
  ],
])('the reason on %s for %s', (drawn, order, reason) => {
  expect(say(bomber2.explainOrder(board(drawn), 0, order))).toBe(reason);
});

const turnsOf = (teams, seeds) =>
  [BOMBER_2, BUBBLES_2].flatMap((rules) => seeds.flatMap((seed) => randomMatch(rules, seed, teams)));
const isHitOn = (seat) => (event) => ['hit', 'trap'].includes(event.kind) && event.seat === seat;

test('a tile is called safe only if no order of the enemy’s gets the player hit there this turn', () => {
  const claims = { safe: 0, open: 0 };
  for (const { position, codes } of turnsOf([0, 1], [...'abcdefgh'])) {
    const game = gameOf(position);
    const reason = say(game.explainOrder(game.view(position), 0, printOrder(codes[0])));
    const canBeHit = legalCodes(position, 1).some((reply) => {
      const events = [];
      advance(position, [codes[0], reply], 'seed', events);
      return events.some(isHitOn(0));
    });
    const claim = reason.match(/is (safe|open)/)?.[1];
    if (!claim) continue;
    claims[claim]++;
    expect(canBeHit, `${reason}\n${game.print(position)}`).toBe(claim === 'open');
  }
  expect(Math.min(claims.safe, claims.open)).toBeGreaterThan(3);
});

test('whenever someone is hit, that is the first thing told', () => {
  const told = turnsOf([0, 1, 2, 3], [...'abc']).flatMap(({ position, codes }) => {
    const { events } = step(position, codes.map(printOrder), 'seed');
    const isHit = events.some(({ kind }) => kind === 'hit' || kind === 'trap');
    return isHit ? say(gameOf(position).describeEvents(events)[0]) : [];
  });
  expect(told.length).toBeGreaterThan(10);
  expect(told.filter((line) => !/^[💥💦] \*\*/u.test(line))).toEqual([]);
});

const CROWDED = board(`bomber rules=2 turn=12
  .  b2 x  .  x  c2 .  .  .
  b2 .  x  +  x  .  c2 .  .
  x  x  B  >  .  C  x  .  .
  .  .  +  A  >  +  .  x* .
  x  x  +  .  >  x  x  @  .
  a2 .  x  D  x  .  d2 .  .
  d2 .  x  .  x  .  .  .  .
  A: score=10 sticks=3 capacity=3 team=0
  B: score=10 team=1
  C: score=10 team=0
  D: score=10 team=1`);

test.each(LANGUAGES)('in %s, the most crowded board fits in 1,600 characters', (language) => {
  const lines = bomber2.describeBoard(CROWDED, 0).map((line) => speak(language, MARKS)(line));
  expect(lines.join('\n').length, lines.join('\n')).toBeLessThanOrEqual(1600);
});

test.each(LANGUAGES)('in %s, the throws that the words offer can be typed back', (language) => {
  const line = speak(language, MARKS)(bomber2.describeBoard(CROWDED, 0).at(-1));
  const typed = [...line.matchAll(/`(\S+ [A-I]\d)`/g)].map(([, order]) =>
    bomber2.readOrder(CROWDED, 0, order),
  );
  expect(typed).toEqual(Array(2).fill({ order: expect.stringMatching(/^throw/) }));
});
