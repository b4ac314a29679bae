import { at } from '../../../at.ts';

/** The first of the choices that are worth most. */
export function best<T>(choices: readonly T[], worth: (choice: T, index: number) => number): T {
  const worths = choices.map(worth);
  return at(choices, worths.indexOf(Math.max(...worths)));
}
