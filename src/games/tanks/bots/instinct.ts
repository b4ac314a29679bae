import { at } from '../../../at.ts';
import { type Table, weightedSum } from './equilibrium.ts';

/**
 * How likely a sensible row player is to make each choice, expecting the given mix or else anything: mostly
 * what looks best, seldom what looks bad. The keener they are, the more they keep to the best.
 */
export function instinct(table: Table, keenness: number, expected?: readonly number[]): number[] {
  const mix = expected ?? at(table, 0).map((_, __, row) => 1 / row.length);
  const gains = table.map((row) => weightedSum(row, mix));
  const most = Math.max(...gains);
  const spread = most - Math.min(...gains) || 1;
  const appeals = gains
    .map((gain) => 1 + (keenness * (most - gain)) / spread)
    .map((doubt) => 1 / (doubt * doubt));
  const total = appeals.reduce((sum, appeal) => sum + appeal);
  return appeals.map((appeal) => appeal / total);
}
