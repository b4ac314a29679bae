import { expect, test } from 'vitest';
import { readWords } from '../../src/games/typing.ts';

test.each([
  ['up left', 'up left'],
  ['  Up,   LEFT. ', 'up left'],
  ['up-left', 'up left'],
  ['ul', 'up left'],
  ['↖️', 'up left'],
  ['Bomb, ⬆️ x2!', 'bomb up up'],
  ['bomb+down', 'bomb down'],
  ['💣➡️⬇️', 'bomb right down'],
  ['bdd', 'bomb down down'],
  ['2 down', 'down down'],
  ['left 1', 'left'],
  ['b C4', 'bomb c4'],
  ['bC4', 'bomb c4'],
  ['B4', 'b4'],
  ['“go to ｃ４”', 'c4'],
  ['->', 'right'],
  ['🧍🏽', 'stay'],
  ['/move order: stay', 'stay'],
  ['bombe à droite', 'bomb right'],
  ['炸弹，向上走两步', 'bomb up up'],
  ['orbit counter-clockwise', 'orbit anticlockwise'],
  ['jump left', 'jump left'],
  ['?!', ''],
])('%s reads as "%s"', (typed, words) => {
  expect(readWords(typed).join(' ')).toBe(words);
});
