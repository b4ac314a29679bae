import { expect, test } from 'vitest';
import { leadersOf } from '../../../../src/drawing/scoreboard.ts';
import { threatenedTiles } from '../../../../src/games/bomber/painter/scene/threats.ts';
import { dangerMap, firstHit } from '../../../../src/games/bomber/stages/danger.ts';
import { findGame } from '../../../../src/games/list.ts';
import { drawBoard } from '../../../../src/games/pictures.ts';
import { busyMatch, count, decode, draw } from '../../../drawing/pictures.ts';

const SPIKED = 'bubbles rules=3|A . B^ . .|. . . . .|. . . . .';
const OPEN =
  'bomber rules=2|. . . . . . . . .|. . . . . . . . .|. . A . . . . B .|. . . . . . . . .|. . . . . . . . .';
const TILES = [...'ABCDEFGHI'].flatMap((column) => [1, 2, 3, 4, 5].map((row) => column + row));
const tilesWith = (colour, board, viewer?) => {
  const { tile } = draw(board, undefined, { viewer });
  return TILES.filter((name) => !['C3', 'H3'].includes(name) && count(tile(name), colour) > 25).join(' ');
};

test('an enemy’s range shows only while they hold a stick, and one’s own does not', () => {
  expect(tilesWith('redDark', OPEN, { seat: 0 })).toBe(
    'E3 F2 F3 F4 G1 G2 G3 G4 G5 H1 H2 H4 H5 I1 I2 I3 I4 I5',
  );
  expect(tilesWith('redDark', `${OPEN}|B: sticks=0`, { seat: 0 })).toBe('');
});

test('a shared board marks only where a victim could go', () => {
  expect(tilesWith('redDark', OPEN)).toBe('E3 F3');
});

test('arming shows the eight targets, or the blast', () => {
  expect(tilesWith('blue', OPEN, { seat: 0, armed: 'throw' })).toBe('A3 B2 B4 C1 C5 D2 D4 E3');
  expect(tilesWith('blue', OPEN, { seat: 0, armed: 'bomb' })).toBe('A3 B3 C1 C2 C4 C5 D3 E3');
  expect(tilesWith('blue', `${OPEN}|A: sticks=0`, { seat: 0, armed: 'throw' })).toBe('');
});

test.each(['bomber', 'bubbles'])('in %s, the last turn changes no empty tile that is threatened', (id) => {
  let checked = 0;
  for (const scene of busyMatch(id, 'past', [0, 1], 2).slice(1, -1)) {
    const { view } = scene;
    const [after, bare] = [scene.events, []].map((events) =>
      decode(drawBoard(findGame(id, 2), { ...scene, events })),
    );
    const danger = dangerMap(view);
    const threatened = threatenedTiles(view, danger);
    for (const tile of view.cells.keys()) {
      if (!firstHit(danger, tile) && !threatened.has(tile)) continue;
      // A face shows that its player was hit.
      if (view.players.some((player) => player.tile === tile)) continue;
      const [left, top] = [24 + 48 * (tile % view.grid.width), 76 + 48 * Math.floor(tile / view.grid.width)];
      const area = { left, top, right: left + 48, bottom: top + 48 };
      expect(after.colours(area).join()).toBe(bare.colours(area).join());
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(20);
});

test('the lead goes by team, among those still playing, and a tie has no leader', () => {
  const standing = (scores, playing = scores.map(() => true)) => ({ turn: 5, scores, playing });
  expect(leadersOf(standing([0, 3, 6, 4]), [0, 1, 0, 1])).toEqual([1, 3]);
  expect(leadersOf(standing([9, 3, 1], [false, true, true]))).toEqual([1]);
  expect(leadersOf(standing([2, 2]))).toEqual([]);
  const whiteIn = (details) => count(draw(`${OPEN}|A: ${details}`).colours({ bottom: 52 }), 'white');
  expect(whiteIn('score=1')).toBeGreaterThan(whiteIn('score=0') + 2000);
});

test.each([{ seat: 0 }, undefined])(
  'nobody wears a crosshair from their own attack, seen by %j',
  (viewer) => {
    const { tile } = draw(SPIKED, undefined, { viewer });
    expect(count(tile('B1'), 'redDark')).toBeGreaterThan(25);
    expect(count(tile('C1'), 'redDark')).toBeLessThan(25);
  },
);

test('each needle in hand is drawn', () => {
  const [one, two] = [1, 2].map((needles) => count(draw(`${SPIKED}|B: needles=${needles}`).colours(), 'red'));
  expect(two).toBeGreaterThan(one + 50);
});

test('a trapped player whom an enemy could burst wears a crosshair', () => {
  const isMarked = (row) => {
    const view = findGame('bubbles', 2).parse(`bubbles turn=3\n${row}\nA: trapped=2`);
    return threatenedTiles(view, dangerMap(view)).has(view.players[0].tile);
  };
  expect(['A . B . . .', 'A . . . . B'].map(isMarked)).toEqual([true, false]);
});
