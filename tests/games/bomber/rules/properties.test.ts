import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOMB } from '../../../../src/games/bomber/board/cell.ts';
import { NOWHERE } from '../../../../src/games/bomber/board/grid.ts';
import { bomber } from '../../../../src/games/bomber/index.ts';
import { advance, advanceAlone } from '../../../../src/games/bomber/rules/engine.ts';
import { legalCodes } from '../../../../src/games/bomber/rules/legal.ts';
import { parse, print } from '../../../../src/games/bomber/rules/notation.ts';
import { hasWayOut } from '../../../../src/games/bomber/safety/escape.ts';
import { isDeadly, safeCode } from '../../../../src/games/bomber/safety/safety.ts';
import { dangerMap, isHitAt } from '../../../../src/games/bomber/stages/danger.ts';
import type { Event } from '../../../../src/games/bomber/state/events.ts';
import { actionOf, NO_ACTION, withAction } from '../../../../src/games/bomber/state/order-code.ts';
import { isPlaying, type Position, view } from '../../../../src/games/bomber/state/position.ts';
import { anyMatch, anyScrum } from '../boards.ts';

const SEED = 'seed';
const TURNS = [...fc.sample(anyMatch, 24).flatMap(({ turns }) => turns), ...fc.sample(anyScrum, 600)];
const SOME_TURNS = TURNS.filter((_, index) => index % 8 === 0);
const seatsOf = (position: Position) => position.players.filter(isPlaying).map(({ seat }) => seat);
const contents = ({ rules, grid, ...rest }: Position) => JSON.stringify([rules.id, grid.width, rest]);

test('the notation keeps every position exactly', () => {
  for (const { position, codes } of TURNS) {
    const next = advance(position, codes, SEED);
    expect(contents(parse(print(next)))).toBe(contents(next));
  }
});

test('a turn leaves its input as it was, and comes out the same with or without events', () => {
  for (const { position, codes } of TURNS) {
    const before = contents(position);
    expect(contents(advance(position, codes, SEED, []))).toBe(contents(advance(position, codes, SEED)));
    expect(contents(position)).toBe(before);
  }
});

test('a replay of the orders gives the position that was stored after each turn', () => {
  fc.assert(
    fc.property(anyMatch, ({ seed, turns }) => {
      turns.reduce((earlier, later) => {
        expect(print(advance(parse(print(earlier.position)), earlier.codes, seed))).toBe(
          print(later.position),
        );
        return later;
      });
    }),
    { numRuns: 8 },
  );
});

function reversed(position: Position): Position {
  const last = position.players.length - 1;
  return {
    ...position,
    players: position.players.map((player) => ({ ...player, seat: last - player.seat })).reverse(),
    bombs: position.bombs
      .map((bomb) => ({ ...bomb, owner: last - bomb.owner }))
      .sort((a, b) => a.tile - b.tile || a.owner - b.owner),
  };
}

test('seat order never matters', () => {
  for (const { position, codes } of TURNS) {
    const backwards = advance(reversed(position), codes.toReversed(), SEED);
    expect(contents(reversed(backwards))).toBe(contents(advance(position, codes, SEED)));
  }
});

test('cells and bombs agree, and where players bump no two share a tile', () => {
  for (const { position, codes } of TURNS) {
    const { cells, bombs, players, rules } = advance(position, codes, SEED);
    const tiles = players.map(({ tile }) => tile).filter((tile) => tile !== NOWHERE);
    expect(cells.flatMap((cell, tile) => (cell & BOMB ? tile : []))).toEqual([
      ...new Set(bombs.map(({ tile }) => tile)),
    ]);
    if (rules.bumping) expect(new Set(tiles).size).toBe(tiles.length);
  }
});

test('the danger map agrees with the blasts to come while nobody drops, picks up or shoves anything', () => {
  let blasts = 0;
  for (const { position, codes } of TURNS) {
    const danger = dangerMap(position);
    let now = position;
    for (let step = 0; step <= danger.horizon; step++) {
      const events: Event[] = [];
      now = advance(
        now,
        codes.map((code) => withAction(code, NO_ACTION)),
        SEED,
        events,
      );
      if (events.some(({ kind }) => ['pickup', 'push', 'kick'].includes(kind))) break;
      const hit = new Set(events.flatMap((event) => (event.kind === 'blast' ? event.tiles : [])));
      const foreseen = [...now.cells.keys()].filter((tile) => isHitAt(danger, step, tile));
      expect(foreseen).toEqual([...hit].sort((a, b) => a - b));
      blasts += hit.size;
    }
  }
  expect(blasts).toBeGreaterThan(1000);
});

test('a view shows no hidden item, and allows the same orders', () => {
  for (const { position } of SOME_TURNS) {
    for (const seat of seatsOf(position))
      expect(legalCodes(view(position), seat)).toEqual(legalCodes(position, seat));
    expect(print(view(position))).toSatisfy(
      (text) => position.rules.openCrates || !/[x=][+>!$&~]/.test(text),
    );
  }
});

test('every legal order is read back unchanged', () => {
  for (const { position } of SOME_TURNS) {
    for (const seat of seatsOf(position)) {
      const orders = bomber.legalOrders(position, seat);
      expect(orders.map((order) => bomber.readOrder(position, seat, order))).toEqual(
        orders.map((order) => ({ order })),
      );
    }
  }
});

test('a missed turn is legal, and is deadly only when every walk is', () => {
  for (const { position } of SOME_TURNS) {
    for (const seat of seatsOf(position)) {
      const codes = legalCodes(position, seat);
      const safe = safeCode(position, seat);
      const canLive = codes.some((code) => actionOf(code) === NO_ACTION && !isDeadly(position, seat, code));
      expect(codes).toContain(safe);
      if (canLive) expect(isDeadly(position, seat, safe)).toBe(false);
    }
  }
});

test('the escape search finds a way out exactly when walking every path in the engine does', () => {
  function walksOut(position: Position, moves: number): boolean {
    if (!position.players.every(isPlaying)) return false;
    const walks = legalCodes(position, 0).filter((code) => actionOf(code) === NO_ACTION);
    return moves === 0 || walks.some((code) => walksOut(advanceAlone(position, 0, code), moves - 1));
  }
  const tile = fc.constantFrom('.', '.', '.', '#', 'x', 'b1', 'b2', 'b3/1');
  fc.assert(
    fc.property(
      fc.constantFrom('bomber', 'classic'),
      fc.array(tile, { minLength: 11, maxLength: 11 }),
      (game, tiles) => {
        const all = tiles.toSpliced(5, 0, 'A');
        const position = parse(
          [game, ...[0, 4, 8].map((start) => all.slice(start, start + 4).join(' ')), 'B:'].join('\n'),
        );
        expect(hasWayOut(position, 0)).toBe(walksOut(position, 3));
      },
    ),
    { numRuns: 400 },
  );
});
