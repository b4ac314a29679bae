import { bookProblem } from '../../src/games/bomber/puzzle/book.ts';
import { playPuzzle } from '../../src/games/bomber/puzzle/play.ts';
import { PLAYER } from '../../src/games/bomber/puzzle/solver.ts';
import { findGame } from '../../src/games/list.ts';
import { median, percentile } from '../../src/lib/percentile.ts';
import { mapValues, ownCpuTime, printTable } from '../support/figures.ts';

const DAYS = 56;

/** The processor time of the bot's reply to each first order, which is the most that a tap on a puzzle can cost. */
export function puzzle(scale: number): void {
  const timesByKind: Record<string, number[]> = {};
  for (let day = 0; day < DAYS * scale; day++) {
    const problem = bookProblem(day);
    const { goal, position } = problem;
    const times = findGame('bomber', position.rules.version)
      .legalOrders(position, PLAYER)
      .map((order) => {
        const before = ownCpuTime();
        playPuzzle(problem, [order]);
        return ownCpuTime() - before;
      });
    const kind = `${goal} in ${position.lastTurn}`;
    timesByKind[kind] = [...(timesByKind[kind] ?? []), ...times];
  }
  printTable(
    mapValues(timesByKind, (times) => ({
      'median ms': median(times),
      'p99 ms': percentile(times, 0.99),
      'longest ms': Math.max(...times),
    })),
  );
}
