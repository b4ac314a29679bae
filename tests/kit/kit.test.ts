import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { randomStream } from '../../src/games/kit/random.ts';
import { findGame } from '../../src/games/list.ts';
import { best, readBoard } from '../../src/kit/index.ts';
import { turnFor } from '../../src/kit/turn.ts';

const asSent = (turn) => JSON.parse(JSON.stringify(turn));

function turnOf(id, text, seat = 0) {
  const game = findGame(id);
  return asSent(turnFor(game, game.parse(text), seat));
}

const BOMBER = `
  bomber rules=3 turn=4
  A  .  .  x+ .
  .  #  .  #  .
  .  .  b2 .  *
  >  #  .  #  B
  B: score=1 hearts=2`;
const bomber = () => readBoard(turnOf('bomber', BOMBER));

describe('a turn', () => {
  test('has the board as data beside the fields of old', () => {
    const game = findGame('bomber');
    const turn = turnFor(game, game.parse(BOMBER), 1, [undefined, 'stay']);
    expect(turn).toMatchObject({
      game: 'bomber',
      rules: 3,
      seat: 1,
      teams: [0, 1],
      turn: 4,
      lastTurn: 20,
      playing: [true, true],
      scores: [0, 1],
      lastOrders: [null, 'stay'],
      board: {
        width: 5,
        height: 4,
        crown: 'E3',
        nextCrown: null,
        crates: ['D1'],
        pillars: ['B2', 'D2', 'B4', 'D4'],
        items: [{ tile: 'A4', item: 'reach' }],
        bombs: [{ tile: 'C3', owner: 1, reach: 2, fuse: 2 }],
        players: [
          { tile: 'A1', hearts: 3, bombs: 2 },
          { tile: 'E4', hearts: 2, bombs: 1, score: 1 },
        ],
      },
    });
  });

  test('is the same whatever a crate hides, except in Classic', () => {
    expect(turnOf('bomber', BOMBER)).toEqual(turnOf('bomber', BOMBER.replace('x+', 'x')));
    expect(turnOf('classic', 'classic\nA x+ B').board.items).toEqual([{ tile: 'B1', item: 'bomb' }]);
  });
});

describe('a grid board', () => {
  test('maps the danger', () => {
    const board = bomber();
    expect(board.tiles.filter((tile) => !board.isSafe(tile)).join(' ')).toBe('C1 C2 A3 B3 C3 D3 E3 C4');
    expect([board.danger('c1'), board.play('stay').danger('C1'), board.danger('A1')]).toEqual([2, 1, 0]);
    expect(board.blast('A1').sort()).toEqual(['A1', 'A2', 'A3', 'B1', 'C1']);
    expect(board.strikes('throw right right').sort()).toEqual(['B1', 'C1', 'C2', 'D1']);
  });

  test('finds ways', () => {
    const board = bomber();
    expect([board.steps('A1', 'E1'), board.distance('A1', 'E1')]).toEqual([8, 4]);
    expect([board.steps('A1', board.crates), board.steps('A1', null)]).toEqual([3, Infinity]);
    expect(board.route('A4')).toEqual(['A2', 'A3', 'A4']);
    expect(board.follow(board.route((tile) => tile === 'C2'))).toBe('right right');
    expect([board.route('A1'), board.route('E3'), board.route('A4', board.isSafe)]).toEqual([[], null, null]);
    expect(board.follow(null)).toBe('stay');
  });

  test('knows which orders leave a way out', () => {
    const board = readBoard(turnOf('classic', 'classic\n. A b2 # B'));
    expect(board.canEscape).toBe(false);
    expect(board.safeOrders).toEqual(board.legalOrders);
    const corner = readBoard(turnOf('classic', 'classic\nA b1 # B\n. # # #'));
    expect([corner.canEscape, corner.safeOrders]).toEqual([true, ['down']]);
    expect(corner.play('stay')).toMatchObject({ isOver: true, me: { tile: null } });
  });

  test('names what is wrong with a question', () => {
    const board = bomber();
    expect(() => board.danger('F1')).toThrow('"F1" is not a tile from A1 to E4');
    expect(() => board.play('up')).toThrow('"up" is not an order that seat 0 may give. It has: stay, down');
    expect(() => board.play('stay', { 1: 'left' })).toThrow('seat 1');
    expect(() => board.as(2)).toThrow('2 is not a seat from 0 to 1');
    expect(() => board.follow(['C1'])).toThrow('cannot step from A1 to C1');
    expect(() => readBoard(board)).toThrow('takes the turn');
    expect(() => best(['up', 'down'], () => undefined)).toThrow('The score of "up" is not a number');
    expect(() => best([], () => 1)).toThrow('nothing to choose');
  });
});

test('a Tanks board sees a shell coming', () => {
  const text = `turn 3 gunner 0 field dunes
    tank 0,-3000 score 0
    tank 4000,3000 score 0
    shell 1 at 3000,-3000 by -400,0`;
  const board = readBoard(turnOf('tanks', text));
  expect(board).toMatchObject({ me: { tile: 'E1', fires: true }, rocks: ['C3', 'G5'], canEscape: true });
  expect(board.crownTiles).toEqual(['E3', 'D4', 'E4', 'F4', 'E5']);
  expect(['E1', 'B1', 'E2'].map(board.danger)).toEqual([1, 2, 0]);
  expect(board.steps('C2', 'C4')).toBe(4);
  expect(board.safeOrders).toContain('down');
  expect(board.safeOrders).not.toContain('stay');
  expect([board.odds('stay').risk, board.odds('down').risk]).toEqual([1, 0]);
  expect(board.play('stay').enemies[0].score).toBe(2);
});

const LINEUPS = [
  ...GAME_IDS.map((id) => [id, [0, 1]]),
  ['bomber', [0, 1, 0, 1]],
  ['classic', [0, 1, 2, 3]],
  ['bubbles', [0, 1, 2, 3]],
];

test.each(LINEUPS)('the kit agrees with real matches of %s for teams %j', (id, teams) => {
  const game = findGame(id);
  for (const seed of ['one', 'two', 'three']) {
    const random = randomStream(seed, 'orders');
    let position = game.setUp(seed, teams);
    for (let now = game.status(position); !now.outcome && now.turn < 40; now = game.status(position)) {
      const seat = now.playing.indexOf(true);
      const turn = asSent(turnFor(game, position, seat));
      const board = readBoard(turn);
      expect(asSent(board)).toMatchObject({ ...turn.board, legalOrders: turn.legalOrders, isOver: false });
      expect(turn.teams).toEqual(teams);

      const orders = teams.map((_, each) =>
        now.playing[each] ? random.pick(board.as(each).safeOrders) : undefined,
      );
      position = game.step(position, orders, seed).position;
      const ahead = board.play(orders[seat], orders);
      const real = turnFor(game, position, seat);
      // Where a hit tank comes back is luck.
      const known = (players) =>
        players.map((each) => (id === 'tanks' && each.shield === 2 ? each.score : each));
      expect(known(ahead.players)).toEqual(known(real.board.players));
      expect([ahead.bombs, ahead.crates, ahead.shells]).toEqual([
        real.board.bombs,
        real.board.crates,
        real.board.shells,
      ]);
      expect(ahead.isOver).toBe(game.status(position).outcome !== undefined);
    }
  }
});
