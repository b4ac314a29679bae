import { expect, test } from 'vitest';
import { bomber, bomber2, bubbles, bubbles2 } from '../../../../src/games/bomber/index.ts';
import { randomStream } from '../../../../src/games/kit/random.ts';
import { say } from '../boards.ts';

const LIKES = [
  [/scores the crown|bursts|crown jumps/, 6],
  [/gains/, 3],
  [/from the (next )?crown/, 1],
  [/is hit|to escape|needs|remote|spikes/, -5],
] as const;

/** A player who sees only the text: bombs crates where they score, if that is safe, else takes the best-sounding line. */
function orderFrom(text: string, bombs: boolean): string {
  const attack = text.match(/^Attack: .*hits [1-9].*You (?:survive|can get clear with) `(.+?)`/m)?.[1];
  const appeal = (line: string) =>
    LIKES.reduce((sum, [words, worth]) => sum + (words.test(line) ? worth : 0), 0) +
    (bombs && /reaches \d/.test(line) ? 2 : 0) -
    (bombs ? 0 : Number(/(\d+) steps? from the/.exec(line)?.[1] ?? 0) / 100);
  const walks = text.split('\n').filter((line) => line.startsWith('`'));
  return (
    (bombs ? attack : undefined) ?? walks.sort((a, b) => appeal(b) - appeal(a))[0]?.split('`')[1] ?? 'stay'
  );
}

test.each([bomber, bubbles, bomber2, bubbles2])(
  '$id, rules $rulesVersion, can be won against Easy from the words alone',
  (game) => {
    const seeds = Array.from({ length: 8 }, (_, match) => `blind ${match}`);
    const won = seeds.filter((seed) => {
      const random = randomStream(seed, 'easy');
      let position = game.setUp(seed, [0, 1]);
      while (!game.status(position).outcome) {
        const view = game.view(position);
        const lines = game.describeBoard(view, 0).map((line) => say(line));
        const read = game.readOrder(view, 0, orderFrom(lines.join('\n'), view.rules.cratePoints > 0));
        if ('refusal' in read) throw new Error(say(read.refusal));
        position = game.step(
          position,
          [read.order, game.chooseOrder('easy', view, 1, random)],
          seed,
        ).position;
      }
      return game.status(position).outcome?.ranks[1] === 2;
    });
    expect(won.length).toBeGreaterThan(seeds.length / 2);
  },
);
