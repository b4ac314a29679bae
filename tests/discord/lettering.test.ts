import { expect, test } from 'vitest';
import { marksOf } from '../../src/discord/cards/marks.ts';
import { nameAmong } from '../../src/discord/cards/names.ts';
import { fitName } from '../../src/drawing/kit/lettering.ts';
import { Picture } from '../../src/drawing/kit/picture.ts';

test.each([
  ['Zoë 💣 Ann', 'Zoë Ann (P2)'],
  ['𝓐𝓷𝓷', 'Ann (P2)'],
  ...['Nguyễn', 'Ζωή', 'Їжак', '张伟', '張偉'].map((name) => [name, `${name} (P2)`]),
  ...['한별', 'שלום', 'राम', '💣'].map((name) => [name, 'P2']),
])('%s is drawn as %s', (name, drawn) => {
  expect(fitName(name, 20, 'P2')).toBe(drawn);
});

test('each letter has a shape of its own, and a long name keeps to its room', () => {
  const drawn = [...'WЖЩΩ龙龍ễ'].map(
    (letter) =>
      new Picture(200, 30).sketch((pen) => pen.label(letter.repeat(32), 2, 15, 15, 'white', 98)).pixels,
  );
  expect(new Set(drawn.map(String)).size).toBe(7);
  for (const pixels of drawn) expect(new Set(pixels.filter((_, index) => index % 200 > 101)).size).toBe(1);
});

const marksFor = (names) =>
  marksOf({ players: names.map((name, seat) => ({ seat, name, kind: 'person', userId: `${seat + 1}` })) });

test('a letter on the board is how the name begins, and 26 namesakes each have their own', () => {
  expect(marksFor(['Дима', 'Ωμέγα', '小明', '張偉', 'Łucja', '王芳', 'Юля']).join('')).toBe('DOXZLWY');
  expect(new Set(marksFor(Array(26).fill('💣'))).size).toBe(26);
});

test('namesakes in a table are told apart by their ids', () => {
  const people = ['110001', '120001', '130002'].map((userId, index) => ({
    userId,
    name: index < 2 ? 'Al' : 'Bo',
  }));
  expect(people.map(({ userId, name }) => nameAmong(people, userId, name))).toEqual([
    'Al (…10001)',
    'Al (…20001)',
    'Bo',
  ]);
});
