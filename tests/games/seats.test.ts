import { expect, test } from 'vitest';
import { SEAT_EMOJI, seatLook } from '../../src/drawing/kit/seats.ts';
import { LEVELS } from '../../src/games/kit/game.ts';
import { randomStream } from '../../src/games/kit/random.ts';
import { findGame } from '../../src/games/list.ts';
import { drawPastBoard } from '../../src/games/pictures.ts';
import { speak } from '../../src/text/catalogue.ts';
import { decode } from '../drawing/pictures.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const game = findGame('bomber');

test('each letter of the notation has a look of its own, which its emoji shows', () => {
  expect(new Set(SEAT_EMOJI).size).toBe(LETTERS.length);
  expect(LETTERS.map((_, seat) => seatLook(seat).emoji)).toEqual(SEAT_EMOJI);
});

test('a crowd is played, written down, read back and drawn', () => {
  const rows = [0, 9, 18].map((first) => [...LETTERS, '.'].slice(first, first + 9).join(' '));
  const start = game.parse(['bomber rules=3', ...rows, 'x x x x x x x x x'].join('\n'));
  const { position, events } = game.step(start, Array(LETTERS.length).fill('bomb stay'), 'seed');
  expect(position.bombs.map(({ owner }) => owner)).toEqual([...LETTERS.keys()]);
  expect(game.parse(game.print(position))).toEqual(position);
  // Under seven rows of scores.
  const { height } = decode(drawPastBoard(game, { view: position, events, marks: LETTERS }));
  expect(height).toBeGreaterThan(7 * 52 + 4 * 48);
});

test('a lone player plays on to the last turn', () => {
  let position = game.parse('bomber rules=3 lastTurn=4\nA . . x\n. # * .\nx . . .');
  for (const level of LEVELS) {
    expect(game.status(position).outcome).toBeUndefined();
    expect(game.describeBoard(position, 0).map((line) => speak('en')(line))).not.toEqual([]);
    const order = game.chooseOrder(level, position, 0, randomStream('seed', level), 100);
    expect(game.critique(position, 0, [order])).toBeUndefined();
    position = game.step(position, [order], 'seed').position;
  }
  expect(game.status(position).outcome).toEqual({ ranks: [1], reason: 'points' });
  expect(game.status(game.resign(position, 0)).outcome?.reason).toBe('resignation');
  expect(decode(drawPastBoard(game, { view: position, events: [], marks: ['A'] })).width).toBeGreaterThan(0);
  expect(game.status(game.setUp('seed', [0])).playing).toEqual([true]);
});
