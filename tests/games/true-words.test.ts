import { expect, test } from 'vitest';
import { bomber2, bubbles2, classic } from '../../src/games/bomber/index.ts';
import { tanks2 } from '../../src/games/tanks/index.ts';
import { LANGUAGES, speak } from '../../src/text/catalogue.ts';
import { board, play, say } from './bomber/boards.ts';
import { onTiles } from './tanks/fixtures.ts';

const WINS = { en: /\bwin/, fr: /gagne/, 'zh-CN': /胜/, 'zh-TW': /勝/ };
const told = (phrases) => phrases.map((line) => say(line)).join(' ');

test.each(LANGUAGES)('every first board says how to win, in %s', (language) => {
  for (const { pitch } of [bomber2, bubbles2, classic, tanks2])
    expect(speak(language)(pitch)).toMatch(WINS[language]);
});

test('Tanks names a lead that cannot be caught, in its help and its result', () => {
  expect(say(tanks2.help)).toContain('cannot be caught');
  expect(tanks2.status(onTiles('A1 score 9', 'I7', { turn: 17 })).outcome.reason).toBe('lead');
});

test('a needle that cannot be held is neither promised nor told as a gain', () => {
  const drawn = (needles) => `bubbles rules=2 / A ! . . . B / A: needles=${needles}`;
  const promised = (needles) => say(bubbles2.explainOrder(board(drawn(needles)), 0, 'right'));
  expect([0, 1].map((needles) => promised(needles).includes('gains a needle'))).toEqual([true, false]);
  expect(told(bubbles2.describeEvents(play(drawn(1), 'right').events))).not.toContain('got a needle');
});

test('a trapped player is told that standing still keeps them trapped', () => {
  const view = board('bubbles rules=2 / A . . B / A: trapped=2');
  expect(told(bubbles2.describeBoard(view, 0))).toContain('🧍 does not');
  expect(say(bubbles2.describeSeat(view, 0))).toContain('an arrow');
});

test.each(['Go to the crown', 'crown', '👑', 'va vers la couronne', '去王冠', '走到皇冠上', '往王冠走'])(
  '%s goes there, or as near as a turn allows',
  (text) => {
    const read = (drawn) => bomber2.readOrder(board(`bomber rules=2 / ${drawn}`), 0, text);
    expect(read('A * . . B')).toEqual({ order: 'right' });
    expect(read('A . . . * . B')).toEqual({ order: 'right right' });
    expect(read('A # * B / . # . . / . . . .')).toEqual({ order: 'down down' });
    expect(read('A* . . B')).toEqual({ order: 'stay' });
    expect(say(read('A x * B').refusal)).toContain('nearer to the crown');
    expect(say(classic.readOrder(classic.setUp('seed', [0, 1]), 0, text).refusal)).toContain('no crown');
    expect(tanks2.readOrder(onTiles('A4', 'I7'), 0, text)).toEqual({ order: 'right right' });
  },
);

test('the crown can be thrown at, or run to from a bomb', () => {
  const read = (text) => bomber2.readOrder(board('bomber rules=2 / A . * . B / . . . . .'), 0, text).order;
  expect(read('throw at the crown')).toBe('throw right right');
  expect(read('bomb then go to the crown')).toBe('bomb right right');
  expect(read('don’t go to the crown')).toBeUndefined();
});

test('Traditional Chinese calls a match unrated, and not scoreless', () => {
  expect(speak('zh-TW')('calledOff.moderator')).toContain('不計等級分');
});
