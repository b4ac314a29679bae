import { describe, expect, test } from 'vitest';
import { encodePng } from '../../../../src/drawing/kit/png.ts';
import { gridPainter } from '../../../../src/games/bomber/painter/index.ts';
import { step } from '../../../../src/games/bomber/rules/engine.ts';
import { parse } from '../../../../src/games/bomber/rules/notation.ts';
import { findGame } from '../../../../src/games/list.ts';
import { drawBoard } from '../../../../src/games/pictures.ts';
import { busyMatch, count, decode, draw, greyDifference, MARKS, row } from '../../../drawing/pictures.ts';

test.each([
  ['three hearts and two', 'bomber', 'hearts=3', 'hearts=2'],
  ['two hearts and one', 'bomber', 'hearts=2', 'hearts=1'],
  ['a stick and none', 'bomber', 'sticks=1', 'sticks=0'],
  ['two sticks and three', 'bomber', 'sticks=2', 'sticks=3'],
  ['a needle and none', 'bubbles', 'needles=1', 'needles=0'],
  ['trapped with a needle and without', 'bubbles', 'trapped=2 needles=1', 'trapped=2 needles=0'],
])('%s are told apart even in greyscale', (_, game, one, other) => {
  const tileWith = (details) => draw(row(`${game} rules=2`, '. . A . .', `A: ${details}`)).tile('C1');
  expect(greyDifference(tileWith(one), tileWith(other))).toBeGreaterThan(0.01);
});

test.each(['', 'A', 'a2'])('the crown’s next tile shows under "%s"', (symbols) => {
  const tileOf = (mark) =>
    draw(row('bomber rules=2', `${symbols === 'A' ? '.' : 'A'} . ${symbols + mark || '.'} . *`)).tile('C1');
  expect(greyDifference(tileOf('@'), tileOf(''))).toBeGreaterThan(0.05);
});

test('spikes show under whoever stands on them', () => {
  const tileOf = (symbols) => draw(row('bubbles rules=2', `. . ${symbols} . .`)).tile('C1');
  expect(greyDifference(tileOf('A^'), tileOf('A'))).toBeGreaterThan(0.08);
});

test('a warning shows between spikes', () => {
  const paintOn = (symbols) =>
    count(draw(row('bubbles rules=2', `A . ${symbols} a2 .`)).tile('C1'), 'yellow');
  expect(paintOn('^')).toBeGreaterThan(0.45 * paintOn('.'));
});

test('a bomb at a player’s feet hides none of their hearts', () => {
  const heartsOn = (symbols) =>
    draw(row('bomber rules=2', `. . ${symbols} . .`))
      .tile('C1')
      .slice(48 * 44);
  expect(count(heartsOn('Aa2'), 'red')).toBe(count(heartsOn('A'), 'red'));
});

test('the crown does not hide who was knocked out on it', () => {
  const skullOn = (symbols) =>
    count(
      draw(`bomber rules=2|. . . . .|A . ${symbols} . .|. . . . .|B: hearts=1`, ['throw right right']).tile(
        'C2',
      ),
      'white',
    );
  expect(skullOn('B*')).toBeGreaterThan(0.9 * skullOn('B'));
});

describe('a throw', () => {
  const BOARD = 'bomber rules=2|. . . . . . .|A . . . B . .|. . . . . . .';

  test('leaves a grey arc, and neither points nor a flash', () => {
    const hit = draw(`${BOARD}|B: sticks=0`, ['throw right right', 'left']);
    expect(count(hit.tile('B2'), 'mist')).toBeGreaterThan(50);
    expect(count(hit.colours({ top: 52 }), 'yellow')).toBe(0);
  });

  test('is seen to fly in a replay', () => {
    const before = parse(BOARD.replaceAll('|', '\n'));
    const { position: view, events } = step(before, ['throw right right', 'stay']);
    const redAt = (progress) => {
      const frame = gridPainter(before.rules).frame(before, { view, events, marks: MARKS }, progress, 1);
      return count(decode(encodePng(frame)).colours({ left: 80, right: 112 }), 'red');
    };
    expect([0.02, 0.25, 0.49].map((progress) => redAt(progress) > 30)).toEqual([false, true, false]);
  });

  test('as advice differs from every other order', () => {
    const board = 'bomber rules=2|. . . . .|. . . . .|. . A . .|. . . . .|. . . . B';
    const view = parse(board.replaceAll('|', '\n'));
    const game = findGame('bomber', 2);
    const orders = game.legalOrders(view, 0);
    const pictures = orders.map((better) =>
      drawBoard(game, { view, events: [], marks: MARKS, advice: { seat: 0, played: 'stay', better } }),
    );
    expect(new Set(pictures.map((png) => png.toString('base64'))).size).toBe(orders.length);
  });
});

test.each(['bomber', 'bubbles'])('every board of a busy match of %s is at most 25 KB', (id) => {
  const scenes = [
    [0, 1],
    [0, 1, 0, 1],
    [0, 1, 2, 3],
  ].flatMap((teams) => busyMatch(id, 'sizes', teams, 2));
  const sizes = scenes.map((scene) => drawBoard(findGame(id, 2), scene).length);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(25_000);
});
