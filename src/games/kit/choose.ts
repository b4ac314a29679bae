import { at } from '../../lib/at.ts';
import type { Random } from './random.ts';

/** The first of the choices that score highest. Each is scored once, in order; a lone one is not scored. */
export function best<T>(choices: readonly T[], score: (choice: T, index: number) => number): T {
  if (choices.length === 1) return at(choices, 0);
  const scores = choices.map(score);
  return at(choices, scores.indexOf(Math.max(...scores)));
}

/** The choices from the highest score down, equals as they came. Each is scored once, in order. */
export function ranked<T>(choices: readonly T[], score: (choice: T) => number): T[] {
  return choices
    .map((choice) => ({ choice, points: score(choice) }))
    .sort((a, b) => b.points - a.points)
    .map(({ choice }) => choice);
}

/** An index, drawn in proportion to its weight. At least one weight must be above zero. */
export function drawIndex(weights: readonly number[], random: Random): number {
  const target = random.fraction() * weights.reduce((sum, weight) => sum + weight);
  let sum = 0;
  return weights.findIndex((weight) => {
    sum += weight;
    return target < sum;
  });
}
