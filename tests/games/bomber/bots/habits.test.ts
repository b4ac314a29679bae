import { describe, expect, test } from 'vitest';
import { bomber2 } from '../../../../src/games/bomber/index.ts';
import { step } from '../../../../src/games/bomber/rules/engine.ts';
import { LEVELS } from '../../../../src/games/kit/game.ts';
import { board } from '../boards.ts';
import { afterTurns, orderIn, ordersOf } from './ask.ts';

describe('Easy', () => {
  test('wanders, and bombs now and then', () => {
    const orders = ordersOf('easy', 'bomber / . A . / . # . / . . B', 40);
    expect(orders).toEqual(['bomb left down', 'left', 'right']);
  });

  test('does not bomb where it could not get away', () => {
    expect(ordersOf('easy', 'bomber / A . # B', 40)).toEqual(['right']);
  });

  test('leaves a tile that is about to be hit', () => {
    expect(ordersOf('easy', 'bomber / b1 A . # / # # . B')).toEqual(['right down']);
  });

  test('sees that an old bomb sets off a fresh one', () => {
    expect(ordersOf('easy', 'bomber / b2 A . # / b1 # . B')).toEqual(['right down']);
  });
});

describe('Normal', () => {
  test.each([
    ['evades to the nearest safe tile', 'bomber / b2 A . . / # . # B', 'down'],
    ['waits rather than cross a blast line', 'bomber / A . * # B / # b2 # # #', 'stay'],
    [
      'walks to a crate when the enemy is walled off',
      'bomber / A . . . . . x B / # # # # . # # #',
      'right right',
    ],
    ['bombs it and makes for cover', 'bomber / . A x B / . # # #', 'bomb left down'],
    [
      'hunts an enemy that it can reach, crates or no crates',
      'bomber / x A . . . . . B / # . # . # . # .',
      'right right',
    ],
    ['bombs from close by', 'bomber / . A . B / . # # .', 'bomb left down'],
    ['picks up an item', 'bomber / + . A . . . . . B', 'left left'],
    ['takes the crown', 'bomber / * A . . . . . B', 'left'],
    ['and keeps it', 'bomber / . A* . . . . . B', 'stay'],
    ['keeps out of a remote bubble’s range', 'bubbles / b? A . . / # . # B', 'down'],
    ['sets off its own from cover', 'bubbles / x a? . # B / # # A # #', 'detonate stay'],
    ['steps off spikes before it drops', 'bubbles / . . A^ x B / . # # # #', 'left'],
    ['pushes a box when no bomb would be safe', 'bubbles / A = . . # B', 'right'],
    ['walks to a box to push it', 'bubbles / A . = . . # B', 'right'],
  ])('%s', (_, drawn, order) => {
    expect(ordersOf('normal', drawn)).toEqual([order]);
  });

  test.each([
    ['a blast', 'bomber / # . # # / b2 A # B / # . # #', ['down', 'up']],
    ['its own bomb', 'bomber / . . # # / # A x B / . . # #', ['bomb down left', 'bomb up left']],
  ])('favours no corner when it runs from %s', (_, drawn, orders) => {
    expect(ordersOf('normal', drawn, 20)).toEqual(orders);
  });
});

test('Hard does not stake its life on cover that another may reach as soon', () => {
  const drawn = `bomber
    . . . . x x x . . . .
    . # x # x # x # x # .
    A x x x x x x x x x C
    . # . # . # . # . # .
    . . . . . * . . . . .
    . # . # . # . # . # .
    D x x x x x x x x x B
    . # x # x # x # x # .
    . . . . x x x . . . .`;
  expect(ordersOf('hard', drawn)).not.toContain('bomb down down');
});

describe.each(['normal', 'hard', 'expert'] as const)('%s', (level) => {
  test.each([
    ['bursts a trapped enemy', 'bubbles / . A . B / B: trapped=2', 'right right'],
    ['uses its needle', 'bubbles / A # B / A: trapped=1 needles=1', 'needle stay'],
    ['pushes its way out of a blast', 'bubbles / b1 A # B / # = # # / # . # #', 'down'],
    [
      'kicks its way out of a blast',
      'bubbles / b1 A # B / # b2/1 # # / # . # # / # . # # / # . # # / A: canKick',
      'down',
    ],
  ])('%s', (_, drawn, order) => {
    expect(ordersOf(level, drawn)).toEqual([order]);
  });

  test('stays out of a distant enemy’s remote bubble, crown or no crown', () => {
    expect(afterTurns(level, 'bubbles / A . * b?/1 # . . . . . . . . . . B', 1).players[0].tile).toBeLessThan(
      2,
    );
  });

  test('frees a team-mate', () => {
    const drawn = 'bubbles / . A . C . # B D / C: team=0 trapped=2 / D: team=1';
    expect(afterTurns(level, drawn, 2).players[2]).toMatchObject({ trapped: 0, outAt: 0 });
  });

  test('does not trap itself by dropping on spikes', () => {
    expect(ordersOf(level, 'bubbles / # x # # / . A^ x B / # x # #').join()).not.toContain('bomb');
  });

  test('boxed in, pushes its way out to the crown', () => {
    const drawn = 'bubbles / A = . # B / # . # # # / # * # # #';
    expect(afterTurns(level, drawn, 4).players[0]).toMatchObject({ crownedAt: 4, outAt: 0 });
  });

  test('shuts an enemy into a dead end', () => {
    expect(afterTurns(level, 'bomber / . A . B / . # # #', 3).players.map(({ outAt }) => outAt)).toEqual([
      0, 3,
    ]);
  });

  test('digs through crates in Classic', () => {
    const [me] = afterTurns(level, 'classic / A . x . x # B / . # # # # # #', 25).players;
    expect(me).toMatchObject({ score: 2, outAt: 0 });
  });
});

test.each([
  ['normal', 'inHand=0'],
  ['hard', 'inHand=2'],
] as const)('%s varies its order after a bump', (level, hand) => {
  const drawn = `bomber / . A * B . / . # . # . / . . . . . / A: ${hand}`;
  expect(ordersOf(level, drawn, 40)).toEqual(['right']);
  expect(ordersOf(level, `${drawn} bumped`, 40).length).toBeGreaterThan(1);
});

describe('under the second rules', () => {
  const SITTER = 'bomber rules=2 / . . . . . / . A . B* . / . . . . .';

  test.each(LEVELS)('%s has more than one answer to an enemy who can throw', (level) => {
    expect(ordersOf(level, 'bomber rules=2 / . . . . . / . A * B . / . . . . .', 20).length).toBeGreaterThan(
      1,
    );
  });

  test.each(['normal', 'hard', 'expert'] as const)('%s hits an enemy who sits on the crown', (level) => {
    expect(afterTurns(level, SITTER, 6).players[1].hearts).toBeLessThan(3);
    expect(
      afterTurns(level, 'bubbles rules=2 / . . . . . / A ^ . B* . / . . . . .', 6).players[0].score,
    ).toBeGreaterThan(2);
  });

  test('Normal spares a team-mate', () => {
    const drawn = 'bomber rules=2 / A C B* / C: team=0';
    expect(ordersOf('normal', drawn, 20).join()).not.toContain('throw');
  });

  test('Normal makes for the next crown when this one is out of reach', () => {
    expect(ordersOf('normal', 'bomber rules=2 turn=8 / @ . . A . . . * # . . B')).toEqual(['left left']);
  });

  test('Easy drops its first bomb early', () => {
    const dropsBy = (lastTurn: number, seed: number) => {
      let position = bomber2.setUp(String(seed), [0, 1]);
      while (position.turn <= lastTurn && position.bombs.length === 0) {
        position = step(position, [orderIn('easy', position, 0, seed)]).position;
      }
      return position.bombs.length > 0;
    };
    expect(Array.from({ length: 40 }, (_, seed) => dropsBy(6, seed)).filter(Boolean).length).toBeGreaterThan(
      33,
    );
  });
});

test('Expert does not bump on to a sure loss', () => {
  let position = board(
    'bomber turn=26 / . . . . . / . # . # . / . A * B . / . # . # . / . . . . . / B: score=1',
  );
  do position = step(position, [orderIn('expert', position, 0, 0, 10_000), 'left']).position;
  while (position.turn <= 30 && position.players[0].bumped && position.bombs.length === 0);
  expect(position.turn).toBeLessThan(30);
});

test.each(['hard', 'expert'] as const)('%s crosses a blast line before it fires', (level) => {
  expect(ordersOf(level, 'bomber / A . * # B / # b2 # # #')).toEqual(['right right']);
});

describe('Expert', () => {
  test('takes a crown in a dead end only if the enemy cannot close it', () => {
    const drawn = (rows: string) => `bomber / ${rows} / # . # / # * # / A: inHand=0 / B: reach=3`;
    expect(ordersOf('expert', drawn('B # . / # # . / . A .'))).toEqual(['down down']);
    expect(ordersOf('expert', drawn('. . . / . # . / B A .'))).not.toContain('down down');
  });

  test('mixes its orders in a close fight', () => {
    const drawn = 'bomber / . . . . . / . # . # . / . A * B . / . # . # . / . . . . .';
    expect(ordersOf('expert', drawn, 20).length).toBeGreaterThan(1);
  });

  test('in Classic, hunts when the crates are gone and it is behind', () => {
    const tileAfter = (lead: string) =>
      afterTurns(
        'expert',
        `classic / . . A . . . . . . . . B / . # . # . # . # . # . . / ${lead}: score=1`,
        3,
      ).players[0].tile;
    expect(tileAfter('B')).toBe(5);
    expect(tileAfter('A') % 12).toBeLessThan(3);
  });

  test('in Classic, walks to the mouth of a dead end to shut the enemy in', () => {
    const drawn = 'classic / . . A . . . B / . # . . # # # / A: reach=4 / B: inHand=0';
    expect(afterTurns('expert', drawn, 10).players.map(({ outAt }) => outAt > 0)).toEqual([false, true]);
  });
});
