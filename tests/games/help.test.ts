import { expect, test } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { drawHelp } from '../../src/games/pictures.ts';
import { LANGUAGES, speak } from '../../src/text/catalogue.ts';
import { decode } from '../drawing/pictures.ts';

/** Panels come two abreast, and a row of them with its gap is this high. */
const rowHeightOf = (game) => (game === 'tanks' ? 222 : 174);

test('the help for Classic has a numbered line for each panel, in every language', () => {
  const game = 'classic';
  const panels = 2 * Math.floor(decode(drawHelp(findGame(game))).height / rowHeightOf(game));
  const numbers = Array.from({ length: panels }, (_, index) => `${index + 1}.`);
  for (const language of LANGUAGES) {
    expect(speak(language)(findGame(game).help).match(/^\d+\./gm)).toEqual(numbers);
  }
});

test.each(['bomber', 'bubbles', 'tanks'])(
  'the second rules of %s fit in five short lines, beside five panels and a legend',
  (id) => {
    const game = findGame(id, 2);
    expect(Math.floor(decode(drawHelp(game)).height / rowHeightOf(id))).toBe(3);
    for (const language of LANGUAGES) {
      const help = speak(language)(game.help);
      expect(help.match(/^\d+\./gm)).toEqual(['1.', '2.', '3.', '4.', '5.']);
      const [rules, rest] = [help.split('\n').slice(0, 5), help.split('\n').slice(5)];
      expect(rules.join('').length).toBeLessThan(560);
      expect(rest.filter((line) => !line.startsWith('-# '))).toEqual([]);
      expect(help.length).toBeLessThan(1500);
    }
  },
);

test.each(['bomber', 'bubbles', 'tanks'])('a match of %s by older rules is not taught the newest', (id) => {
  expect(speak('en')(findGame(id, 1).pitch)).toContain('older than those in the help');
});
