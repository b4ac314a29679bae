import { expect, test } from 'vitest';
import { tanks2 } from '../../../src/games/tanks/index.ts';
import { isBlocked, MOVES, ORDERS } from '../../../src/games/tanks/physics/drive.ts';
import {
  isFree,
  isOnCrown,
  ringRadius,
  TILE_CENTRES,
  tileName,
} from '../../../src/games/tanks/physics/field.ts';
import { distance, plus } from '../../../src/games/tanks/physics/geometry.ts';
import { driveOf } from '../../../src/games/tanks/rules/prospects.ts';
import { TANKS_2 } from '../../../src/games/tanks/rules/rulesets.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { onTiles, SAMPLE_TURNS } from './fixtures.ts';

const EVERYWHERE = TANKS_2.fields.flatMap((field) =>
  TILE_CENTRES.filter((tile) => isFree(field, tile)).map((from) => ({ field, from })),
);

test('the seed picks among five fields, and either first gun on each', () => {
  const starts = Array.from({ length: 100 }, (_, seed) => tanks2.setUp(String(seed), [0, 1]));
  expect(new Set(starts.map(({ field, gunner }) => `${field.name} ${gunner}`)).size).toBe(10);
  for (const { field, tanks } of starts) {
    expect(tanks.filter(({ place }) => isFree(field, place) && !isOnCrown(field, place))).toHaveLength(2);
  }
});

test('a position must name a field of its rules', () => {
  const tankLines = '\ntank 0,0 score 0\ntank 0,0 score 0';
  expect(() => tanks2.parse(`turn 1 gunner 0 field moon${tankLines}`)).toThrow('field moon');
  expect(() => tanks2.parse(`turn 1 gunner 0${tankLines}`)).toThrow('No field');
});

test('from every tile of every field, a drive keeps off rocks, and ends on the tile that its key promises', () => {
  const faults = EVERYWHERE.flatMap(({ field, from }) =>
    ORDERS.filter((order) => {
      const drive = TANKS_2.drive(field, from, 0, order);
      const move = MOVES.get(order);
      if (isBlocked(drive)) return !move || distance(drive.end, from) > 0;
      const isOnTile = TILE_CENTRES.some((tile) => distance(tile, drive.end) === 0);
      const isAsPointed = !move || distance(drive.end, plus(from, move)) === 0;
      const isSmooth = drive.path.slice(1).every((place, step) => distance(place, drive.path[step]) < 330);
      const isClear = drive.path.every((place) =>
        field.rocks.every((rock) => distance(place, rock) >= ringRadius(field)),
      );
      return !(
        isOnTile &&
        isAsPointed &&
        isSmooth &&
        isClear &&
        distance(drive.path.at(-1), drive.end) === 0
      );
    }).map((order) => `${field.name} ${tileName(from)} ${order}`),
  );
  expect(faults).toEqual([]);
});

test('beside a rock, only the arrows into it are disabled', () => {
  const view = onTiles('D3', 'I7');
  const keys = tanks2.pad(view, 0).flat();
  expect(keys.filter(({ look }) => look === 'blocked').map(({ emoji }) => emoji)).toEqual(['⬅️', '⏪']);
  expect(tileName(driveOf(view, 0, 'up left').end)).toBe('C2');
});

test('the keys keep their places through a match', () => {
  const layouts = SAMPLE_TURNS.slice(-20).map(({ game, before }) =>
    JSON.stringify(
      game.pad(before, 0).map((row) => row.map(({ kind, emoji, input }) => [kind, emoji, input])),
    ),
  );
  expect(new Set(layouts).size).toBe(1);
});

test.each([
  ['a lead of 11', 'A1 score 11', 5, undefined],
  ['a lead of 12', 'A1 score 12', 5, 'lead'],
  ['a lead that four crowns and two hits would level', 'A1 score 8', 17, undefined],
  ['a lead that they would not', 'A1 score 9', 17, 'lead'],
  ['a lead that only a hit through a shield would level', 'A1 score 7 shield 1', 17, 'lead'],
  ['any lead after turn 20', 'A1 score 1', 21, 'points'],
  ['a tie after turn 20', 'A1 score 0', 21, undefined],
  ['a tie after turn 26', 'A1 score 0', 27, 'draw'],
])('%s', (_, leader, turn, reason) => {
  expect(tanks2.status(onTiles(leader, 'I7', { turn })).outcome?.reason).toBe(reason);
});

test('a match that ends before its last turn says why', () => {
  const { position, events } = tanks2.step(
    onTiles('E4 score 3', 'I7', { turn: 19, gunner: 1 }),
    ['stay', 'stay'],
    'seed',
  );
  expect(tanks2.status(position)).toMatchObject({ lastTurn: 19, outcome: { ranks: [1, 2] } });
  expect(tanks2.describeEvents(events).map((event) => speak('en', ['M', 'N'])(event))).toContain(
    'M is too far ahead to catch up with.',
  );
});
