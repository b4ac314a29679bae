import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FLOOR } from '../../../../src/games/bomber/board/cell.ts';
import { NOWHERE } from '../../../../src/games/bomber/board/grid.ts';
import { findRoute } from '../../../../src/games/bomber/bots/tactics/route.ts';
import { bomber, bomber2, bubbles, bubbles2 } from '../../../../src/games/bomber/index.ts';
import { step } from '../../../../src/games/bomber/rules/engine.ts';
import { parse, print } from '../../../../src/games/bomber/rules/notation.ts';
import { explode } from '../../../../src/games/bomber/stages/blasts.ts';
import { dangerMap, firstHit } from '../../../../src/games/bomber/stages/danger.ts';
import { board, drawing, play } from '../boards.ts';

const BOMBER = 'bomber rules=2';
const BUBBLES = 'bubbles rules=2';
const seeds = fc.nat().map(String);
const teams = fc.constantFrom([0, 1], [0, 1, 2, 3], [0, 1, 0, 1]);

describe('dynamite and hearts', () => {
  test.each([
    ['a stick hits its tile', 'A . B', 'throw right right', 'A . B / A: score=3 sticks=0 / B: hearts=2'],
    ['and those beside it', 'A B .', 'throw right right', 'A B . / A: score=3 sticks=0 / B: hearts=2'],
    ['after the walks', 'A . B . .', 'throw right right, right right', 'A . . . B / A: sticks=0'],
    ['it flies over a pillar', 'A # B', 'throw right right', 'A # B / A: score=3 sticks=0 / B: hearts=2'],
    ['a crate takes its whole blast, and gives a stick', 'A . x B', 'throw right right', 'A . . B'],
    ['a hand holds three', 'A x . x # B / A: sticks=3', 'throw right right', 'A . . . # B / A: sticks=3'],
    ['a bomb’s crate gives one too, and no point', 'x a1 # A B', 'stay', '. . # A B / A: sticks=2'],
    ['it sets off bombs', 'A # a2 . B', 'throw right right', 'A # . . B / A: score=3 sticks=0 / B: hearts=2'],
    [
      'whose hits are then the thrower’s',
      'A . b2 B',
      'throw right right',
      'A . . B / A: score=3 hearts=2 sticks=0 / B: hearts=2',
    ],
    [
      'unless they were due',
      'A . b1 # B',
      'throw right right',
      'A . . # B / A: hearts=2 sticks=0 / B: score=3',
    ],
    ['two blasts cost one heart', 'A # a1 B a1', 'stay', 'A # . B . / A: score=3 / B: hearts=2'],
    ['hitting oneself scores nothing', 'A a1 # B', 'stay', 'A . # B / A: hearts=2'],
    [
      'nor a team-mate',
      'A . C # B / C: team=0',
      'throw right right',
      'A . C # B / A: sticks=0 / C: team=0 hearts=2',
    ],
  ])('%s', (_, before, orders, after) => {
    expect(drawing(play(`${BOMBER} / ${before}`, orders).position)).toBe(after);
  });

  test('the events tell who hit whom with what, and the last heart ends the match', () => {
    const { events, position } = play(`${BOMBER} / A . B / B: hearts=1`, 'throw right right');
    expect(events).toEqual([
      { kind: 'throw', seat: 0, from: 0, to: 2 },
      { kind: 'blast', owner: 0, tile: 2, tiles: [2, 1], isStick: true },
      { kind: 'hit', seat: 1, tile: 2, by: [0], scorers: [0], weapon: 'stick', hearts: 0 },
      { kind: 'knockout', seat: 1, tile: 2, cause: 'blast', by: [0] },
    ]);
    expect(bomber2.countHits(position, events)).toBe(1);
    expect(bomber2.status(position).outcome).toEqual({ ranks: [1, 2], reason: 'knockout' });
  });

  test('a tie goes to hearts before the crown, and no lead ends a match', () => {
    const tied = board(`${BOMBER} turn=21 / A B / A: hearts=2 crownedAt=20`);
    expect(bomber2.status(tied).outcome).toEqual({ ranks: [2, 1], reason: 'tiebreak' });
    expect(bomber2.status(board(`${BOMBER} / A B / A: score=30`)).outcome).toBeUndefined();
  });

  test('only the last heart is deadly, but the pad marks any, and a missed turn saves it', () => {
    const [three, one] = [3, 1].map((hearts) => board(`${BOMBER} / b1 . A . # B / A: hearts=${hearts}`));
    expect([three, one].map((position) => bomber2.isDeadly(position, 0, 'stay'))).toEqual([false, true]);
    expect(bomber2.pad(three, 0)[1][1]).toMatchObject({ input: 'stay', look: 'deadly' });
    expect(bomber2.safeOrder(three, 0)).toBe('right');
  });
});

describe('orders', () => {
  const OPEN = board(`${BOMBER} / . . . . / . A . # / . . . . / . . . B`);
  const read = (game, position, input) => {
    const result = game.readOrder(position, 0, input);
    return result.order ?? result.refusal.key.split('.').at(-1);
  };

  test('a throw goes two steps, but not onto a pillar or off the board', () => {
    expect(bomber2.legalOrders(OPEN, 0).filter((order) => order.startsWith('throw'))).toEqual([
      'throw up left',
      'throw up right',
      'throw down down',
      'throw down left',
      'throw down right',
    ]);
  });

  test.each([
    ['throw left up', 'throw up left'],
    ['throw down', 'throw down down'],
    ['throw C3', 'throw down right'],
    ['throw right', 'throwOnPillar'],
    ['throw up', 'throwOffBoard'],
  ])('%s gives %s', (input, result) => {
    expect(read(bomber2, OPEN, input)).toBe(result);
  });

  test('a throw needs a stick, and the second rules', () => {
    expect(read(bomber2, board(`${BOMBER} / A . B / A: sticks=0`), 'throw right')).toBe('noStick');
    expect(read(bomber, board('bomber / A . B'), 'throw right')).toBe('noThrow');
  });

  test('a trapped player’s walk uses the needle, under the second rules only', () => {
    const trapped = ' / A . # B / A: trapped=2 needles=1';
    expect(read(bubbles2, board(BUBBLES + trapped), 'right')).toBe('needle right');
    expect(read(bubbles, board(`bubbles${trapped}`), 'right')).toBe('trapped');
  });

  test.each([
    [bomber2, `${BOMBER} / A . B / A: sticks=0`, '💣 🧨 menu'],
    [bubbles2, `${BUBBLES} / A . B`, '💧 💥 menu'],
    [bubbles2, `${BUBBLES} / A . B a?`, '💧 💥 menu'],
  ])('the side keys keep their places, of use or not (%#)', (game, drawn, keys) => {
    const side = game
      .pad(board(drawn), 0)
      .slice(0, 3)
      .map((row) => row[3].emoji ?? row[3].kind);
    expect(side.join(' ')).toBe(keys);
  });
});

describe('Bubbles', () => {
  test('a bubble on spikes traps in the same turn, and scores', () => {
    const { position, events } = play(`${BUBBLES} / A^ . B / . . .`, 'bomb down right');
    expect(position.players).toMatchObject([{ score: 3 }, { trapped: 2, needles: 1 }]);
    expect(events).toContainEqual({ kind: 'trap', seat: 1, tile: 2, by: [0], scorers: [0] });
  });

  test('the pad marks a trapping even on the last turn', () => {
    expect(bubbles2.pad(board(`${BUBBLES} turn=20 / b1 . A . # B`), 0)[1][1]).toMatchObject({
      look: 'deadly',
    });
  });

  test('a hand holds one needle', () => {
    expect(play(`${BUBBLES} / A ! B`, 'right').position.players[0].needles).toBe(1);
  });
});

describe.each([bomber2, bubbles2])('the crown of $id', (game) => {
  const stepsTo = (position, from, to) =>
    findRoute(position, from, { isGoal: (tile) => tile === to })?.length;

  test('can be walked to from the start, as soon from every seat', () => {
    fc.assert(
      fc.property(seeds, teams, (seed, seats) => {
        const start = game.setUp(seed, seats);
        const steps = start.players.map(({ tile }) => stepsTo(start, tile, start.crown));
        expect(steps).toEqual(seats.map(() => (start.grid.width + start.grid.height) / 2 - 1));
      }),
    );
  });

  test('shows its next tile a turn ahead, about as far from either player, and jumps there', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const start = game.setUp(seed, [0, 1]);
        const players = start.players.with(0, { ...start.players[0], tile: start.crown });
        const told = step({ ...start, players, turn: 7 }, [], seed).position;
        const [mine, theirs] = players.map(({ tile }) => stepsTo(told, tile, told.nextCrown));
        expect(Math.abs(mine - theirs)).toBeLessThanOrEqual(2);
        expect(told.crown).toBe(start.crown);
        expect(step(told, [], seed).position).toMatchObject({ crown: told.nextCrown, nextCrown: NOWHERE });
      }),
    );
  });

  test.each([0, 1])('lands nearer to the player who is behind, when seat %i leads', (leader) => {
    const row = '. . . . . . . . .';
    const drawn = [`${game.id} rules=2 turn=7`, row, row, '. . . A * B . . .', row, row];
    const start = board([...drawn, `${'AB'[leader]}: score=3`].join(' / '));
    fc.assert(
      fc.property(seeds, (seed) => {
        const told = step(start, [], seed).position;
        const steps = told.players.map(({ tile }) => stepsTo(told, tile, told.nextCrown));
        expect(steps[leader]).toBeGreaterThan(steps[1 - leader]);
      }),
    );
  });
});

test('Bomber’s crown starts in a bare square, so that its holder has room to dodge', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom([0, 1], [0, 1, 2, 3]), (seed, seats) => {
      const { cells, crown, grid } = bomber2.setUp(String(seed), seats);
      const square = [-grid.width, 0, grid.width].flatMap((row) =>
        cells.slice(crown + row - 1, crown + row + 2),
      );
      expect(square).toEqual(Array(9).fill(FLOOR));
    }),
  );
});

test('a position names its rules, and one that does not is of the first', () => {
  const text = `${BOMBER} turn=8\nA * @ B`;
  expect(print(parse(text))).toBe(text);
  expect(parse('bomber\nA B').rules.version).toBe(1);
  expect(() => bomber.parse(text)).toThrow('No rules for bomber, version 2');
});

test('the danger map runs the stages that a ruleset declares', () => {
  const position = board(`${BOMBER} / a2 . A # B`);
  const ownExplode = (turn) => explode(turn);
  const rules = {
    ...position.rules,
    stages: [ownExplode],
    dangerStages: position.rules.dangerStages.with(0, ownExplode),
  };
  expect(firstHit(dangerMap({ ...position, rules }), 2)).toBe(2);
});
