import type { PayoffMatrix } from '../../kit/payoff-matrix.ts';

/**
 * How likely a sensible player is to make each choice, given what each gains them: mostly what looks best,
 * seldom what looks bad. The keener they are, the more they keep to the best.
 */
export function likelihoods(gains: readonly number[], keenness: number): number[] {
  const most = Math.max(...gains);
  const spread = most - Math.min(...gains) || 1;
  const appeals = gains
    .map((gain) => 1 + (keenness * (most - gain)) / spread)
    .map((doubt) => 1 / (doubt * doubt));
  const total = appeals.reduce((sum, appeal) => sum + appeal);
  return appeals.map((appeal) => appeal / total);
}

/** How likely each of the enemy's orders is, if they expect the given mix of mine, or else anything. */
export function likelyReplies(matrix: PayoffMatrix, keenness: number, mine?: readonly number[]): number[] {
  return likelihoods(
    matrix.columnEarnings(mine).map((loss) => -loss),
    keenness,
  );
}
