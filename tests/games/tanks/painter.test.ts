import { expect, test } from 'vitest';
import { encodePng } from '../../../src/drawing/kit/png.ts';
import { drawBoard, drawHelp, drawReplay } from '../../../src/games/pictures.ts';
import { tanks, tanks2 } from '../../../src/games/tanks/index.ts';
import { tanksPainter } from '../../../src/games/tanks/painter/index.ts';
import { Stage } from '../../../src/games/tanks/painter/scene/stage.ts';
import { centreOf } from '../../../src/games/tanks/physics/field.ts';
import { busyMatch, count, decode, greyDifference } from '../../drawing/pictures.ts';
import { onTiles, position } from './fixtures.ts';

const marks = ['M', 'N'];
const still = (view, more = {}) => ({ view, events: [], marks, ...more });
const played = (before, ...orders) => {
  const { position: view, events } = tanks.step(before, orders, 'seed');
  return { view, events, marks };
};

/** The colours within `reach` pixels of a place on the field. */
function around(png, x, y, reach) {
  const [across, down] = Stage.whole(apart).spotOf({ x, y });
  return decode(png).colours({
    left: across - reach,
    top: down - reach,
    right: across + reach,
    bottom: down + reach,
  });
}
const seen = (scene, ...where) => around(drawBoard(tanks, scene), ...where);

const apart = position('-4000,3000', '4000,-3000');

test.each([
  ['a loaded gun', still({ ...apart, gunner: 1 }), still(apart), [-3450, 2600, 10]],
  ['a shield', still(apart), still(position('-4000,3000', '4000,-3000 score 0 shield 1')), [4000, -3000, 24]],
  [
    'where a shell will be',
    still(apart),
    still(position('-4000,3000', '4000,-3000', { shells: ['1 at -4000,-3000 by 400,0'] })),
    [0, -3000, 10],
  ],
  ['a hit', still(apart), played(position('2000,-2000', '4000,-2000'), 'stay', 'stay'), [4000, -2000, 20]],
  [
    'the better order',
    still(apart),
    still(apart, { advice: { seat: 0, played: 'stay', better: 'up up' } }),
    [-4000, 1000, 12],
  ],
])('%s shows in greyscale', (_, plain, marked, where) => {
  expect(greyDifference(seen(plain, ...where), seen(marked, ...where))).toBeGreaterThan(0.15);
});

test('the target’s drives are marked by their risk, unless it is shielded', () => {
  const exposed = still(position('-4000,-3000', '0,-3000'));
  const shielded = still(position('-4000,-3000', '0,-3000 score 0 shield 1'));
  expect(count(seen(exposed, -2000, -3000, 18), 'coral')).toBeGreaterThan(1000);
  expect(seen(exposed, 2000, -3000, 18)).toEqual(seen(shielded, 2000, -3000, 18));
  expect(count(seen(shielded, -2000, -3000, 18), 'coral')).toBe(0);
});

test('two tanks on one spot both show', () => {
  const colours = seen(still(position('3000,0', '3000,0', { header: 'turn 5 gunner 1' })), 3000, 0, 22);
  expect(Math.min(count(colours, 'red'), count(colours, 'blue'))).toBeGreaterThan(50);
});

test('a frame shows a tank on its way', () => {
  const frame = encodePng(tanksPainter.frame(apart, played(apart, 'up up', 'stay'), 0.5, 1));
  const reds = [3000, 2000, 1000].map((y) => count(around(frame, -4000, y, 12), 'red') > 50);
  expect(reds).toEqual([false, true, false]);
});

test('a match’s boards and replay, and the help, stay small', () => {
  const scenes = busyMatch('tanks', 'seed', [0, 1]);
  expect(Math.max(...scenes.map((scene) => drawBoard(tanks2, scene).length))).toBeLessThan(25_000);
  expect(drawReplay(tanks2, scenes).length).toBeLessThan(1_000_000);
  expect(drawHelp(tanks2).length).toBeLessThan(60_000);
});

const onTile = (scene, name, reach = 24) => {
  const { x, y } = centreOf(name);
  return around(drawBoard(tanks2, scene), x, y, reach);
};

test('version 2 tells will, might and will not be hit apart, even in greyscale', () => {
  const scene = still(onTiles('E2', 'H2', { shells: ['0 at -300,-3000 by 400,0'] }));
  const [sure, risky, safe] = ['G1', 'I2', 'I3'].map((tile) => onTile(scene, tile, 12));
  expect(count(sure, 'redDark')).toBeGreaterThan(200);
  expect([count(risky, 'redDark'), count(safe, 'sky')]).toEqual([0, 0]);
  expect(count(risky, 'sky')).toBeGreaterThan(200);
  expect(Math.min(greyDifference(sure, risky), greyDifference(risky, safe))).toBeGreaterThan(0.25);
});

test('a tile where a tank might be hit has that tank’s colour', () => {
  const [red, blue] = [1, 0].map((gunner) => onTile(still(onTiles('D4', 'F4', { gunner })), 'E4', 12));
  expect([count(red, 'pink') > 100, count(red, 'sky')]).toEqual([true, 0]);
  expect([count(blue, 'sky') > 100, count(blue, 'pink')]).toEqual([true, 0]);
});

test('version 2 gives a hit a fireball and a banner, in a replay too', () => {
  const before = onTiles('G2', 'I2');
  const { position: view, events } = tanks2.step(before, ['stay', 'stay'], 'seed');
  const scene = { view, events, marks };
  const ink = (png) => count(decode(png).colours(), 'ink');
  expect(count(onTile(scene, 'I3'), 'orangeDark')).toBeGreaterThan(100);
  for (const draw of [
    (each) => drawBoard(tanks2, each),
    (each) => encodePng(tanksPainter.frame(before, each, 1, 1)),
  ]) {
    expect(ink(draw(scene)) - ink(draw(still(view)))).toBeGreaterThan(4000);
  }
});
