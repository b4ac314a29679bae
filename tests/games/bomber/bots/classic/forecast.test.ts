import fc from 'fast-check';
import { expect, test } from 'vitest';
import { corners } from '../../../../../src/games/bomber/board/grid.ts';
import { Forecast, MOST_TURNS } from '../../../../../src/games/bomber/bots/classic/forecast.ts';
import { advance, step } from '../../../../../src/games/bomber/rules/engine.ts';
import { destinationOf, legalCodes } from '../../../../../src/games/bomber/rules/legal.ts';
import { print } from '../../../../../src/games/bomber/rules/notation.ts';
import { CLASSIC } from '../../../../../src/games/bomber/rules/rulesets.ts';
import { hasWayOut } from '../../../../../src/games/bomber/safety/escape.ts';
import { DROP, printOrder } from '../../../../../src/games/bomber/state/order-code.ts';
import { isPlaying } from '../../../../../src/games/bomber/state/position.ts';
import { board, randomMatch } from '../../boards.ts';

/** A small board and many bombs make for chains, shared tiles and burnt items. */
const CROWDED = {
  ...CLASSIC,
  bombs: 3,
  layOut: (random, seats) => {
    const { grid, cells } = board(
      'classic / . . x x x . . / . # . # . # . / x . x x x . x / . # . # . # . / . . x x x . .',
    );
    return { ...CLASSIC.layOut(random, seats), grid, cells: [...cells], starts: corners(grid) };
  },
};

const anyStretch = fc
  .tuple(
    fc.constantFrom(CLASSIC, CROWDED, CROWDED),
    fc.nat(),
    fc.constantFrom([0, 1], [0, 1, 2, 3]),
    fc.nat(),
  )
  .map(([rules, seed, teams, start]) => {
    const turns = randomMatch(rules, String(seed), teams);
    return turns.slice(start % turns.length).slice(0, MOST_TURNS);
  });

test('a forecast agrees with the engine on every order, pickup, blast and crate', () => {
  const seen = { pickup: 0, burn: 0, crate: 0, blast: 0 };
  fc.assert(
    fc.property(anyStretch, (turns) => {
      let forecast = Forecast.of(turns[0].position);
      for (const [turn, { position, codes }] of turns.entries()) {
        const before = forecast;
        const players = position.players.filter(isPlaying);
        for (const { seat, tile, capacity, reach } of players) {
          const walks = before.terrain.steps[tile]
            .filter(({ to }) => before.canStep(tile, to, turn))
            .map(({ order }) => order);
          const drops = before.canDrop(seat, tile, turn) ? walks.map((order) => order | DROP) : [];
          expect([...walks, ...drops], print(position)).toEqual(legalCodes(position, seat));
          expect(before.kits[seat]).toEqual({ capacity, reach });
          if (codes[seat] & DROP) forecast = forecast.withDrop(seat, tile, turn);
          const to = destinationOf(position, seat, codes[seat]);
          if (before.blasts.hasItem(to, turn)) forecast = forecast.withPickup(seat, to, turn);
        }

        const { events } = step(position, codes.map(printOrder));
        for (const { kind } of events) if (kind in seen) seen[kind]++;
        const { fire, broken } = forecast.blasts;
        expect(new Set([...fire.keys()].filter((tile) => (fire[tile] >> turn) & 1))).toEqual(
          new Set(events.flatMap((event) => (event.kind === 'blast' ? event.tiles : []))),
        );
        const scored = events.flatMap((event) =>
          event.kind === 'crate' ? event.seats.map((seat) => `${seat} ${event.tile}`) : [],
        );
        const foreseen = broken
          .filter((crate) => crate.turn === turn)
          .map(({ seat, tile }) => `${seat} ${tile}`);
        expect(foreseen.sort()).toEqual(scored.sort());
      }
    }),
    { numRuns: 60 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('a forecast finds a way out exactly when the engine’s search does, on boards with no items', () => {
  const found = { true: 0, false: 0 };
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const { position } of randomMatch({ ...CROWDED, itemShare: 0 }, String(seed), [0, 1])) {
        const start = Forecast.of(position);
        for (const code of legalCodes(position, 0)) {
          const forecast = code & DROP ? start.withDrop(0, position.players[0].tile, 0) : start;
          const lives = forecast.hasWayOut(destinationOf(position, 0, code), 0);
          expect(lives, `${printOrder(code)} in\n${print(position)}`).toBe(
            hasWayOut(advance(position, [code]), 0),
          );
          found[lives]++;
        }
      }
    }),
    { numRuns: 15 },
  );
  expect(Math.min(found.true, found.false)).toBeGreaterThan(100);
});
