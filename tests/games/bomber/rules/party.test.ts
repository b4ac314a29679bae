import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sameTile } from '../../../../src/games/bomber/board/field.ts';
import { party } from '../../../../src/games/bomber/index.ts';
import { enter } from '../../../../src/games/bomber/rules/enter.ts';
import { dangerMap } from '../../../../src/games/bomber/stages/danger.ts';
import { isOnHill, isPlaying, type Position, playerAt } from '../../../../src/games/bomber/state/position.ts';
import { randomStream } from '../../../../src/games/kit/random.ts';
import { LANGUAGES, speak } from '../../../../src/text/catalogue.ts';
import { board, play, say } from '../boards.ts';

const seats = (count: number) => [...Array(count).keys()];
const told = (drawn: string, orders: string) =>
  party.describeEvents(play(drawn, orders).events).map((line) => say(line));

/** A round of random orders in which people keep coming and going, until it has had 64 seats. */
function busyRound(seed: string) {
  const random = randomStream(seed, 'test');
  const entries: { before: Position; after: Position; seat: number }[] = [];
  const positions: Position[] = [];
  let position = party.setUp(seed, seats(random.below(7)));
  while (!party.status(position).outcome) {
    for (let visit = 0; visit < 5; visit++) {
      const present = position.players.filter(isPlaying);
      if (present.length === 24) position = party.resign(position, random.pick(present).seat);
      const isNew =
        position.players.length < 64 && (position.players.every(isPlaying) || random.below(5) > 0);
      const seat = isNew
        ? position.players.length
        : random.pick(position.players.filter((each) => !isPlaying(each))).seat;
      entries.push({ before: position, after: enter(position, seat, seed), seat });
      position = enter(position, seat, seed);
    }
    const orders = position.players.map((each) =>
      isPlaying(each) ? random.pick(party.legalOrders(position, each.seat)) : undefined,
    );
    position = party.step(position, orders, seed).position;
    positions.push(position);
  }
  return { entries, positions };
}

const rounds = fc.sample(fc.nat().map(String), { seed: 1, numRuns: 4 }).map(busyRound);
const entries = rounds.flatMap((round) => round.entries);
const positions = rounds.flatMap((round) => round.positions);

describe('coming and going', () => {
  test('entering keeps every order legal', () => {
    for (const { before, after } of entries) {
      const lost = before.players.flatMap(({ seat }) => {
        const legal = party.legalOrders(after, seat);
        return party.legalOrders(before, seat).filter((order) => !legal.includes(order));
      });
      expect(lost).toEqual([]);
    }
  });

  test('the ninth and the seventeenth bring a ring, which keeps what is on the field', () => {
    const grown = entries.filter(({ before, after }) => before.grid !== after.grid);
    expect(grown.map(({ after }) => [after.players.filter(isPlaying).length, after.grid.width])).toEqual(
      rounds.flatMap(() => [
        [9, 13],
        [17, 15],
      ]),
    );
    expect(grown.some(({ before }) => before.bombs.length > 0)).toBe(true);
    for (const { before, after } of grown) {
      const moved = (tile: number) => sameTile(before.grid, after.grid, tile);
      expect(before.cells.map((_, tile) => after.cells[moved(tile)])).toEqual(before.cells);
      expect(after.bombs).toEqual(before.bombs.map((bomb) => ({ ...bomb, tile: moved(bomb.tile) })));
      expect(after.players.slice(0, -1)).toEqual(
        before.players.map((each) => ({ ...each, tile: moved(each.tile) })),
      );
      expect(after.crown).toBe(after.cells.length >> 1);
    }
  });

  test('one arrives with one’s points, off the hill and out of every blast', () => {
    for (const { before, after, seat } of entries) {
      const { tile, score } = playerAt(after, seat);
      expect([score, isOnHill(after, tile), dangerMap(after).hits[tile]]).toEqual([
        before.players[seat]?.score ?? 0,
        false,
        0,
      ]);
    }
  });

  test('no two on the field share a tile or a look', () => {
    for (const position of [...positions, ...entries.map(({ after }) => after)]) {
      const present = position.players.filter(isPlaying);
      expect(new Set(present.map(({ tile }) => tile)).size).toBe(present.length);
      expect(new Set(present.map(({ look }) => look).filter((look) => look < 26)).size).toBe(present.length);
    }
  });

  test('a position of up to 64 seats prints and parses', () => {
    expect(positions.at(-1)?.players).toHaveLength(64);
    for (const position of [party.setUp('empty', []), ...positions])
      expect(party.parse(party.print(position))).toEqual(position);
  });

  test('stepping out and in within a turn gives no shield', () => {
    const out = party.resign(party.setUp('seed', [0, 1]), 0);
    expect(playerAt(enter(out, 0, 'seed'), 0).shield).toBe(0);
    expect(playerAt(enter(party.step(out, [], 'seed').position, 0, 'seed'), 0).shield).toBe(1);
  });

  test('a late arrival has the sticks of someone who came on time', () => {
    const sticksAt = (turn: number) =>
      playerAt(enter({ ...party.setUp('seed', [0]), turn }, 1, 'seed'), 1).sticks;
    expect([1, 2, 3, 9].map(sticksAt)).toEqual([1, 1, 2, 2]);
  });

  test('an empty field plays on to the end, and is ranked by points', () => {
    let position = seats(3).reduce(
      party.resign,
      board('party / A B C / A: score=2 / B: score=5 / C: score=2'),
    );
    for (let turn = 1; turn <= 20; turn++) {
      expect(party.status(position).outcome).toBeUndefined();
      position = party.step(position, [], 'seed').position;
    }
    expect(party.status(position).outcome).toEqual({ ranks: [2, 1, 2], reason: 'points' });
  });
});

describe('a turn', () => {
  const FIELD = 'party / A . B . . . . / . . C . . * . / . . . . . . D';

  test('a hit scores 3, the hill 1, and whoever is hit is back at once with their points', () => {
    const { position, events } = play(`${FIELD} / B: score=4`, 'throw right right');
    expect(party.status(position)).toMatchObject({ scores: [6, 4, 0, 1], playing: [true, true, true, true] });
    expect(position.players.map(({ shield }) => shield)).toEqual([0, 1, 1, 0]);
    expect(party.hitsIn(events)).toEqual([1, 2].map((seat) => ({ seat, kind: 'hit', by: [0] })));
  });

  test('a shield lasts one turn', () => {
    const drawn = 'party / A . B . . . . / A: sticks=2 / B: shield=1';
    expect(party.status(play(drawn, 'throw right right').position).scores).toEqual([0, 0]);
    expect(party.status(play(drawn, 'stay', 'throw right right').position).scores).toEqual([3, 0]);
  });

  test('a stick comes every second turn, up to two', () => {
    const after = (turns: number) =>
      playerAt(play('party / A . . / A: sticks=0', ...Array(turns).fill('stay')).position, 0);
    expect([1, 2, 3, 4, 6].map((turns) => after(turns).sticks)).toEqual([0, 1, 1, 2, 2]);
  });

  test('a missed turn steps out of a blast, and the pad warns of one', () => {
    const position = board('party / b1 A . / # . B');
    expect(party.isDeadly(position, 0, 'stay')).toBe(true);
    expect(party.safeOrder(position, 0)).toBe('down');
  });

  test('the best thing that happened is told first', () => {
    expect(told(FIELD, 'throw right right')).toEqual([
      '💥 **Double! A hit B and C, and took the lead!** +6',
      '⛰️ D had the hill alone.',
    ]);
    expect(told('party / A . B . . . .', 'throw right right, throw left left')).toEqual([
      '💥 **A and B hit each other!** +3 each',
    ]);
    expect(told(FIELD, 'stay')[0]).toBe('👑 **D took the lead**, with 1 point.');
  });

  test.each(['go to the hill', 'colline', '山丘'])('“%s” walks towards the hill', (typed) => {
    expect(party.readOrder(board('party / A . . . . * .'), 0, typed)).toEqual({ order: 'right right' });
  });
});

test('a full field in words tells only what is near, and fits in a message', () => {
  const marks = seats(64).map((seat) => `<${seat}>`);
  for (const position of rounds.flatMap((round) => round.positions.slice(9, 10))) {
    for (const { seat } of position.players.filter(isPlaying).slice(0, 1)) {
      const lines = party.describeBoard(position, seat);
      for (const language of LANGUAGES) {
        const text = lines.map((line) => speak(language, marks)(line)).join('\n');
        expect(text.length).toBeLessThan(1700);
        expect(new Set(text.match(/<\d+>/g)).size).toBeLessThan(16);
      }
    }
  }
});
