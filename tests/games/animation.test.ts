import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { step } from '../../src/games/bomber/rules/engine.ts';
import { parse } from '../../src/games/bomber/rules/notation.ts';
import { findGame } from '../../src/games/list.ts';
import { drawBoard, drawReplay } from '../../src/games/pictures.ts';
import { busyMatch, count, decode, MARKS, pixelsOf } from '../drawing/pictures.ts';

/** Each frame as a viewer shows it, laid over those before. */
function* framesOf(gif) {
  const reader = new GifReader(gif);
  const data = new Uint8Array(reader.width * reader.height * 4);
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, data);
    yield pixelsOf({ width: reader.width, height: reader.height, data: data.slice() });
  }
}

function replayOf(board, orders) {
  const start = parse(board.replaceAll('|', '\n'));
  const { position, events } = step(start, orders);
  const marks = MARKS.slice(0, 2);
  const scenes = [
    { view: start, events: [], marks },
    { view: position, events, marks },
  ];
  return { scenes, frames: [...framesOf(drawReplay(findGame(start.rules.id, 1), scenes))] };
}

test('a walk passes through places between its tiles', () => {
  const { frames } = replayOf('bomber|A . . . .|. . . . B', ['right right', 'stay']);
  const leftEdge = ({ colours, height }) =>
    [...Array(200).keys()].find(
      (left) => count(colours({ left, right: left + 1, top: height - 104 }), 'red') > 0,
    );
  const edges = frames.map(leftEdge);
  expect(new Set(edges).size).toBeGreaterThan(4);
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  expect(edges.at(-1) - edges[0]).toBe(96);
});

test('a blast flares and is gone, and the last frame is the final board', () => {
  const { scenes, frames } = replayOf('bomber|A . . . .|. . . . .|. . b1 . B', ['stay', 'stay']);
  const flames = frames.map(({ colours, height }) => count(colours({ top: height - 56 }), 'cream'));
  expect(Math.max(...flames)).toBeGreaterThan(1000);
  expect(flames.at(-1)).toBeLessThan(50);
  expect(frames.at(-1).colours()).toEqual(decode(drawBoard(findGame('bomber', 1), scenes[1])).colours());
});

test('a match that ended before its first turn is one frame', () => {
  expect([
    ...framesOf(drawReplay(findGame('bomber', 1), busyMatch('bomber', 'short', [0, 1]).slice(0, 1))),
  ]).toHaveLength(1);
});

test.each([
  ['bubbles', 30],
  ['classic', 200],
])('a busy %s match of four and %i turns is animated in under 2 MB', (game, turns) => {
  const match = busyMatch(game, 'long', [0, 1, 2, 3]);
  const scenes = Array.from({ length: turns + 1 }, (_, turn) => match[turn % match.length]);
  const gif = drawReplay(findGame(game, 1), scenes);
  expect(gif.length).toBeLessThan(2_000_000);
  const reader = new GifReader(gif);
  const pixels = new Uint8Array(reader.width * reader.height * 4);
  for (let frame = 0; frame < reader.numFrames(); frame++) reader.decodeAndBlitFrameRGBA(frame, pixels);
  expect(reader.numFrames()).toBeGreaterThan(2 * turns);
});
