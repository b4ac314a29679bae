import { bomber, bubbles, classic } from '../../src/games/bomber/index.ts';
import { advance } from '../../src/games/bomber/rules/engine.ts';
import { parseOrder, STAY } from '../../src/games/bomber/state/order-code.ts';
import { SECOND } from '../../src/lib/durations.ts';
import { median } from '../../src/lib/percentile.ts';
import { ownCpuTime, printTable } from '../support/figures.ts';
import { playTurns } from '../support/matches.ts';

const TURNS = 600;
const ROUNDS = 5;
const ROUND = 0.2 * SECOND;

/** Steps a second of the grid games' engine, which the search and the real match share. */
export function engine(scale: number): void {
  const rows = [bomber, classic, bubbles].flatMap((game) =>
    game.seatCounts.map((seats) => {
      const steps = playTurns(game, seats, TURNS).map(({ view, orders }) => {
        const codes = orders.map((order) => (order ? parseOrder(order) : STAY));
        return () => advance(view, codes);
      });
      const rounds = Array.from({ length: ROUNDS }, () => perSecond(steps, ROUND * scale));
      return [`${game.id}, ${seats} players`, { 'steps/s': median(rounds) }];
    }),
  );
  printTable(Object.fromEntries(rows));
}

/** By processor time, so that a busy machine matters little. */
function perSecond(steps: readonly (() => unknown)[], duration: number): number {
  const start = ownCpuTime();
  let count = 0;
  while (ownCpuTime() - start < duration) {
    for (const step of steps) step();
    count += steps.length;
  }
  return (count * SECOND) / (ownCpuTime() - start);
}
