import { expect, test } from 'vitest';
import { bomber } from '../../../src/games/bomber/index.ts';
import { board } from './boards.ts';

const LOOKS = { plain: '', armed: '+', deadly: '!', blocked: '-' };

function drawPad(drawn: string, seat?: number, armed?: string) {
  return bomber
    .pad(board(drawn), seat, armed)
    .map((row) => row.map((key) => ('emoji' in key ? key.emoji + LOOKS[key.look] : key.kind)).join(' '));
}

const CORNER = 'bomber / A . . x / . # . . / x . . B';

test('a player’s pad disables blocked moves', () => {
  expect(drawPad(CORNER, 0)).toEqual(['↖️- ⬆️- ↗️- 💣', '⬅️- 🧍 ➡️ menu', '↙️- ⬇️ ↘️- help', '⏪- ⏫- ⏬- ⏩']);
});

test('with a bomb armed it marks the moves that leave no way out', () => {
  expect(drawPad(CORNER, 0, 'bomb')).toEqual([
    '↖️- ⬆️- ↗️- 💣+',
    '⬅️- 🧍+ ➡️+ menu',
    '↙️- ⬇️! ↘️- help',
    '⏪- ⏫- ⏬- ⏩+',
  ]);
});

test('the neutral pad marks nothing', () => {
  expect(drawPad(CORNER).join()).not.toMatch(/[-+!]/);
});

test('an empty hand cannot be armed', () => {
  const empty = 'bomber / A . # a2 a2 B';
  expect(drawPad(empty, 0, 'bomb')).toEqual(drawPad(empty, 0));
  expect(drawPad(empty, 0)[0]).toContain('💣-');
});

test('Classic has only the one-step moves', () => {
  expect(drawPad('classic / A . / . B', 0)).toEqual(['💣 ⬆️- menu', '⬅️- 🧍 ➡️', 'help ⬇️']);
});

test('pushes and kicks stay enabled', () => {
  expect(drawPad('bubbles / . b2 A = . # B / A: canKick', 0)[1]).toBe('⬅️ 🧍! ➡️! menu');
});

test('the needle takes the bomb’s place, also when the neutral pad’s bomb was tapped', () => {
  const trapped = 'bubbles / A . B / A: trapped=2 needles=1';
  expect(drawPad(trapped, 0).slice(0, 2)).toEqual(['↖️- ⬆️- ↗️- 📍', '⬅️- 🧍 ➡️- menu']);
  expect(drawPad(trapped, 0, 'bomb')).toEqual(drawPad(trapped, 0, 'needle'));
  expect(bomber.pad(board(trapped), 0, 'needle')[1]?.[2]).toMatchObject({
    input: 'needle right',
    look: 'armed',
  });
});

test('the detonator is on its owner’s pad and the neutral one', () => {
  const remote = 'bubbles / a? . A . B';
  expect([0, undefined, 1].map((seat) => drawPad(remote, seat)[2]?.split(' ').at(-1))).toEqual([
    '💥',
    '💥',
    'help',
  ]);
  expect(drawPad(remote, 0, 'detonate')[1]).toBe('⬅️! 🧍! ➡️+ menu');
});
