import { describe, expect, test } from 'vitest';
import { findGame } from '../../../../src/games/list.ts';
import { drawBoard, drawHelp } from '../../../../src/games/pictures.ts';
import { busyMatch, count, decode, draw, greyDifference, row } from '../../../drawing/pictures.ts';

describe('told apart even in greyscale', () => {
  test.each([
    ['danger and none', 'bomber', '. . a2 . A', '. . . . A', 'B1'],
    ['danger next turn and later', 'bomber', '. . a1 . A', '. . a2 . A', 'B1'],
    ['danger in five turns and in six', 'classic', '. . a5 . A', '. . a6 . A', 'B1'],
    ['danger under a player', 'bomber', '. . a2 . A', '. . . . A', 'E1'],
    ['when a player is hit', 'bomber', '. . a1 . A', '. . a2 . A', 'E1'],
    ['danger under a crate', 'bomber', 'x . a1 . A', 'x . . . A', 'A1'],
    ['danger under the crown', 'bomber', '* . a2 . A', '* . . . A', 'A1'],
    ['danger under a player on the crown', 'bomber', '. . a2 . A*', '. . . . A*', 'E1'],
    ['the crown under a player', 'bomber', '. . A* . .', '. . A . .', 'C1'],
    ['the crown under a crate', 'bomber', 'A . x* . .', 'A . x . .', 'C1'],
    ['the crown under a bomb', 'bomber', 'A . a2* . .', 'A . a2 . .', 'C1'],
    ['a bomb under a player', 'bomber', '. . Aa2 . .', '. a2 A . .', 'C1'],
    ['the items', 'bomber', 'A . + . .', 'A . > . .', 'C1'],
    ['what crates hold in Classic', 'classic', 'A . x+ . .', 'A . x> . .', 'C1'],
    ['rubble and a crate', 'classic', 'A . % . .', 'A . x . .', 'C1'],
    ['a box and a block', 'bubbles', 'A . = . .', 'A . x . .', 'C1'],
    ['spikes in danger', 'bubbles', 'A . ^ a2 .', 'A . . a2 .', 'C1'],
    ['a remote bubble', 'bubbles', 'A . a? . .', 'A . a2 . .', 'C1'],
    ['a player whom a remote bubble threatens', 'bubbles', 'A . b? . .', 'A . . . .', 'A1'],
  ])('%s', (_, game, one, other, tile) => {
    expect(
      greyDifference(draw(row(game, one)).tile(tile), draw(row(game, other)).tile(tile)),
    ).toBeGreaterThan(0.02);
  });

  test.each([
    ['a trapped player', 'A: trapped=2', 'A:'],
    ['the turns left in a trap', 'A: trapped=2', 'A: trapped=1'],
    ['a shield', 'A: shield=2', 'A:'],
  ])('%s', (_, one, other) => {
    const tileWith = (details) => draw(row('bubbles', '. . A . .', details)).tile('C1');
    expect(greyDifference(tileWith(one), tileWith(other))).toBeGreaterThan(0.01);
  });

  test('the four seats, were their marks the same', () => {
    const { tile } = draw('bomber|A . . .|. . . .|B . . .|. . . .|C . . .|. . . .|D . . .', undefined, {
      marks: [...'XXXX'],
    });
    const figures = ['A1', 'A3', 'A5', 'A7'].map(tile);
    for (const [seat, figure] of figures.entries()) {
      for (const other of figures.slice(seat + 1))
        expect(greyDifference(figure, other)).toBeGreaterThan(0.08);
    }
  });

  test('the two teams', () => {
    const flagOf = (...teams) =>
      draw(
        [
          'bomber|. . . . .|A . . . .|. . . . .|B . C . D',
          ...teams.map((team, seat) => `${'ABCD'[seat]}: team=${team}`),
        ].join('|'),
      ).tile('B2');
    expect(greyDifference(flagOf(0, 1, 0, 1), flagOf(1, 0, 1, 0))).toBeGreaterThan(0.02);
  });

  test('the order played and the better one', () => {
    const advise = (played, better) =>
      draw(row('bomber', '. . A . .'), undefined, { advice: { seat: 0, played, better } });
    const [one, swapped] = [advise('left left', 'right right'), advise('right right', 'left left')];
    expect(greyDifference(one.tile('A1'), swapped.tile('A1'))).toBeGreaterThan(0.1);
    expect(greyDifference(one.tile('E1'), swapped.tile('E1'))).toBeGreaterThan(0.1);
    expect(
      greyDifference(advise('bomb stay', 'left').tile('C1'), advise('stay', 'left').tile('C1')),
    ).toBeGreaterThan(0.02);
  });
});

test('a bomb that another will set off shows that one’s countdown', () => {
  const chained = draw(row('classic', 'a7 . a2 . A')).tile('A1');
  expect(chained).toEqual(draw(row('classic', 'a2 . a2 . A')).tile('A1'));
  expect(chained).not.toEqual(draw(row('classic', 'a7 . . . A')).tile('A1'));
});

test('a tile out of a blast’s reach is left unmarked', () => {
  expect(draw(row('bomber', 'a1 . . . A')).tile('D1')).toEqual(draw(row('bomber', '. . . . A')).tile('D1'));
});

test.each(['bomber', 'bubbles'])(
  'in %s, hidden items never change the picture, even if the view were to leak them',
  (game) => {
    expect(draw(row(game, 'A x+ x> =+ .')).colours()).toEqual(draw(row(game, 'A x x = .')).colours());
  },
);

test('a crate under the crown still looks like a crate', () => {
  const tileOf = (symbols) => draw(row('bomber', `A . ${symbols} . .`)).tile('C1');
  expect(count(tileOf('x*'), 'woodLight')).toBeGreaterThan(count(tileOf('x'), 'woodLight') / 2);
  expect(count(tileOf('x*'), 'purpleDark')).toBe(0);
});

test('the reach item has none of a flame’s colours', () => {
  const tile = draw(row('bomber', 'A . > . .')).tile('C1');
  expect(['red', 'yellow', 'orange'].map((colour) => count(tile, colour))).toEqual([0, 0, 0]);
});

test('all four who share a tile are seen', () => {
  const tile = draw('classic|. . .|. ABCD .|. . .').tile('B2');
  for (const colour of ['red', 'blue', 'orange', 'purple']) expect(count(tile, colour)).toBeGreaterThan(20);
});

describe('what just happened', () => {
  const greyOn = ({ tile }, ...names) => names.map((name) => count(tile(name), 'mist') > 10);

  test('a grey path leads from where its player stood', () => {
    const walked = draw(row('bomber', 'A . . . .'), ['right right', 'stay']);
    expect(greyOn(walked, 'A1', 'B1', 'E1')).toEqual([true, true, false]);
  });

  test('a blast leaves a grey cross and no flame', () => {
    const blasted = draw(row('bomber', 'a1 . . . A'), ['stay', 'stay']);
    expect(greyOn(blasted, 'A1', 'B1', 'C1', 'D1')).toEqual([true, true, true, false]);
    expect(count(blasted.tile('B1'), 'red')).toBe(0);
  });

  test('a bump leaves a trace between the two', () => {
    const board = 'bomber|. . . . .|. A . B .|. . . . .';
    expect(greyOn(draw(board, ['right', 'left']), 'C2')).toEqual([true]);
    expect(greyOn(draw(board, ['stay', 'stay']), 'C2')).toEqual([false]);
  });

  test('a knockout leaves a skull in the player’s colour, and the winner is shown in gold', () => {
    const board = 'bomber|A . . . .|. . . . .|. . b1 . B';
    const ended = draw(board, ['stay', 'stay']);
    expect(count(ended.tile('E3'), 'blue')).toBeGreaterThan(100);
    expect(count(ended.tile('E3'), 'white')).toBeGreaterThan(200);
    expect(count(ended.tile('A1'), 'gold')).toBeGreaterThan(50);
    expect(count(ended.colours({ bottom: 52 }), 'gold')).toBeGreaterThan(1000);
  });

  test('the winner’s trophy leaves the coordinates clear', () => {
    const marginsOf = ({ colours, height }) => [
      colours({ top: height - 176, bottom: height - 158 }),
      colours({ top: height - 176, right: 19 }),
    ];
    const board = 'bomber|A . . . .|. . . . .|. . b1 . B';
    expect(marginsOf(draw(board, ['stay', 'stay']))).toEqual(marginsOf(draw(board)));
  });

  test('a draw has no winner', () => {
    const drawn = draw('bomber|A . a1 . B', ['stay', 'stay']);
    expect(count(drawn.colours(), 'gold')).toBe(0);
  });
});

describe.each(['bomber', 'classic', 'bubbles'])('%s', (game) => {
  test('every board of a busy match is at most 25 KB', () => {
    for (const teams of [
      [0, 1],
      [0, 1, 0, 1],
    ]) {
      const sizes = busyMatch(game, 'sizes', teams).map(
        (scene) => drawBoard(findGame(game, 1), scene).length,
      );
      expect(Math.max(...sizes)).toBeLessThanOrEqual(25_000);
    }
  });

  test('a board does not depend on those drawn before it', () => {
    const scenes = busyMatch(game, 'repeat', [0, 1]).slice(0, 12);
    const first = scenes.map((scene) => drawBoard(findGame(game, 1), scene));
    drawHelp(findGame(game));
    expect(
      scenes.map((scene, turn) => drawBoard(findGame(game, 1), scene).equals(first[turn])),
    ).not.toContain(false);
  });

  test('any legal order can be drawn as advice', () => {
    const scene = busyMatch(game, 'advice', [0, 1])[6];
    const orders = findGame(game, 1).legalOrders(scene.view, 0);
    const pictures = orders.map((played) =>
      drawBoard(findGame(game, 1), { ...scene, advice: { seat: 0, played, better: 'stay' } }),
    );
    expect(new Set(pictures.map((png) => png.toString('base64'))).size).toBe(orders.length);
  });

  test('help shows a blast, and fits a phone', () => {
    const help = decode(drawHelp(findGame(game)));
    expect(help.width).toBeLessThan(600);
    expect(count(help.colours(), game === 'bubbles' ? 'sky' : 'cream')).toBeGreaterThan(1000);
    if (game !== 'classic') return;
    const trophy = help.colours({ left: help.width - 80, top: help.height - 170 });
    expect(count(trophy, 'gold')).toBeGreaterThan(200);
  });
});
