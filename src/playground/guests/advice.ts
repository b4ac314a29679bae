// A guest knows no rules. It reads the board in words, as someone with a screen reader does.

/** How much a guest likes an order that is described in these words. */
const TASTES: [RegExp, number][] = [
  [/covers/, 3.5],
  [/threatens/, 3],
  [/scores on/, 2.5],
  [/nearer/, 2],
  [/is safe/, 1],
  [/needs|is hit/, -2],
];
const WHIM = 3;

const TILE = /^[A-Z]\d+$/;

/** The orders that a description suggests, favourite first, each as the words of its keys: `throw`, `up`, `left`. */
export function ordersIn(description: string, random: () => number): string[][] {
  const [, here = ''] = /\(you\) is on (\w+)/.exec(description) ?? [];
  return description
    .split('\n')
    .flatMap((line) => {
      const [lead = ''] = line.split('`');
      return [...line.matchAll(/`([^`]+)`([^`]*)/g)].map(([, order = '', notes]) => ({
        words: order.split(' ').flatMap((word) => (TILE.test(word) ? towards(here, word) : word)),
        liking: TASTES.reduce(
          (sum, [words, worth]) => sum + (words.test(lead + notes) ? worth : 0),
          WHIM * random(),
        ),
      }));
    })
    .sort((a, b) => b.liking - a.liking)
    .map(({ words }) => words);
}

function towards(from: string, to: string): string[] {
  const across = to.charCodeAt(0) - from.charCodeAt(0);
  const down = Number(to.slice(1)) - Number(from.slice(1));
  return [...(down ? [down < 0 ? 'up' : 'down'] : []), ...(across ? [across < 0 ? 'left' : 'right'] : [])];
}
