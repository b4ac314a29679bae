import { bookProblem } from '../../src/features/puzzle/rules/book.ts';
import { BOT, PLAYER } from '../../src/features/puzzle/rules/solver.ts';
import { withGoal } from '../../src/features/puzzle/rules/variant.ts';
import { median, percentile } from '../../src/lib/percentile.ts';
import { mapValues, ownCpuTime, printTable } from '../support/figures.ts';

const DAYS = 56;

/** The processor time of the bot's reply to each first order, which is the most that a tap on a puzzle can cost. */
export function puzzle(scale: number): void {
  const timesByKind: Record<string, number[]> = {};
  for (let day = 0; day < DAYS * scale; day++) {
    const { goal, position } = bookProblem(day);
    const rules = withGoal(goal);
    const times = rules.legalOrders(position, PLAYER).map((order) => {
      const before = ownCpuTime();
      rules.script?.(position, BOT, [order]);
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
