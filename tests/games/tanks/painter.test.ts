import { expect, test } from 'vitest';
import { encodePng } from '../../../src/drawing/kit/png.ts';
import { drawBoard, drawHelp, drawReplay } from '../../../src/games/pictures.ts';
import { tanks, tanks2 } from '../../../src/games/tanks/index.ts';
import { tanksPainter } from '../../../src/games/tanks/painter/index.ts';
import { BoardCanvas } from '../../../src/games/tanks/painter/scene/canvas.ts';
import { centreOf } from '../../../src/games/tanks/physics/field.ts';
import { oddsOf } from '../../../src/games/tanks/rules/prospects.ts';
import { busyMatch, count, decode, greyDifference } from '../../drawing/pictures.ts';
import { onTiles, play, position } from './fixtures.ts';

const marks = ['M', 'N'];
const still = (view, more = {}) => ({ view, events: [], marks, ...more });
const played = (before, ...orders) => {
  const { position: view, events } = tanks.step(before, orders, 'seed');
  return { view, events, marks };
};

/** The colours within `reach` pixels of a place on the field. */
function around(png, x, y, reach) {
  const [canvas, picture] = [BoardCanvas.whole(apart), decode(png)];
  const [across, onCanvas] = canvas.spotOf({ x, y });
  // The scores are above the field.
  const down = onCanvas + picture.height - canvas.picture.height;
  return picture.colours({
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
  [
    'the better order',
    still(apart),
    still(apart, { advice: { seat: 0, played: 'stay', better: 'up up' } }),
    [-4000, 1000, 12],
  ],
])('%s shows in greyscale', (_, plain, marked, where) => {
  expect(greyDifference(seen(plain, ...where), seen(marked, ...where))).toBeGreaterThan(0.15);
});

test('the target’s drives are marked, unless it is shielded', () => {
  const exposed = still(position('-4000,-3000', '0,-3000'));
  const shielded = still(position('-4000,-3000', '0,-3000 score 0 shield 1'), { viewer: { seat: 1 } });
  expect(count(seen(exposed, -2000, -3000, 18), 'redDark')).toBeGreaterThan(30);
  expect(count(seen(shielded, -2000, -3000, 18), 'redDark')).toBe(0);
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

test('will, could and will not be hit differ, even in greyscale', () => {
  const scene = still(onTiles('E2', 'H2', { shells: ['0 at -300,-3000 by 400,0'] }), { viewer: { seat: 1 } });
  const [sure, risky, safe] = ['G1', 'I2', 'I3'].map((tile) => onTile(scene, tile, 12));
  expect([sure, risky, safe].map((tile) => count(tile, 'redDark') > 20)).toEqual([true, true, false]);
  expect(count(safe, 'blue')).toBeGreaterThan(100);
  expect(Math.min(greyDifference(sure, risky), greyDifference(risky, safe))).toBeGreaterThan(0.15);
});

test('every tile where either tank can be hit is marked, and the past leaves it alone', () => {
  let checked = 0;
  for (const { after: view, events } of play(tanks2, 'marks', ['normal', 'easy']).slice(0, -1)) {
    const [now, bare] = [events, []].map((each) => drawBoard(tanks2, { view, events: each, marks }));
    const ends = [0, 1].flatMap((seat) => oddsOf(view, seat).filter(({ risks }) => risks > 0));
    for (const { x, y } of ends.map(({ drive }) => drive.end).filter((_, index) => index % 3 === 0)) {
      const tile = around(now, x, y, 24);
      expect(count(tile, 'redDark')).toBeGreaterThan(10);
      // A hull faces the way that it came.
      if (view.tanks.some(({ place }) => Math.hypot(place.x - x, place.y - y) < 1500)) continue;
      expect(tile).toEqual(around(bare, x, y, 24));
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(3);
});

test('a hit has a fireball and a banner in a replay, and only a grey trace on the next board', () => {
  const before = onTiles('G2', 'I2');
  const { position: view, events } = tanks2.step(before, ['stay', 'stay'], 'seed');
  const scene = { view, events, marks };
  const ink = (each) => count(decode(encodePng(tanksPainter.frame(before, each, 1, 1))).colours(), 'ink');
  expect(ink(scene) - ink(still(view))).toBeGreaterThan(4000);
  expect(count(onTile(scene, 'I2'), 'orangeDark')).toBe(0);
  expect(count(onTile(scene, 'I2'), 'mist')).toBeGreaterThan(300);
});
