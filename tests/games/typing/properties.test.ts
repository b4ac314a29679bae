import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../../src/games/kit/game.ts';
import { randomStream } from '../../../src/games/kit/random.ts';
import { findGame } from '../../../src/games/list.ts';
import { chinese } from '../../../src/games/typing/grammar/chinese.ts';
import { english } from '../../../src/games/typing/grammar/english.ts';
import { french } from '../../../src/games/typing/grammar/french.ts';
import { grammar } from '../../../src/games/typing/grammar/index.ts';
import { shared } from '../../../src/games/typing/grammar/shared.ts';
import { LANGUAGES, speak } from '../../../src/text/catalogue.ts';
import { OPEN_BOARD, PLAYED, sentencesIn } from './corpus.ts';

const EVERY_VERSION = GAME_IDS.flatMap((id) =>
  Array.from({ length: findGame(id).rulesVersion }, (_, index) => findGame(id, index + 1)),
);

/** What seat 0 sees after up to 15 turns of random orders. */
function anyView(game) {
  return fc.nat().map((number) => {
    const seed = String(number);
    const random = randomStream(seed, 'orders');
    let position = game.setUp(seed, [0, 1]);
    for (let turns = random.below(16); turns > 0; turns--) {
      const orders = [0, 1].map((seat) => random.pick(game.legalOrders(game.view(position), seat)));
      const next = game.step(position, orders, seed).position;
      if (!game.status(next).outcome) position = next;
    }
    return game.view(position);
  });
}

const anySalad = fc
  .array(
    fc.oneof(
      fc.constantFrom(...grammar.vocabulary),
      fc.constantFrom(
        'bomb',
        'throw',
        'up',
        'right',
        'b1',
        'a2',
        'at',
        '2',
        '@everyone',
        '<@1>',
        '||',
        '[x](y)',
      ),
      fc.string({ unit: 'grapheme', maxLength: 4 }),
    ),
    { maxLength: 5 },
  )
  .map((words) => words.join(' '));

describe.each(EVERY_VERSION)('$id, version $rulesVersion', (game) => {
  test('every legal order is read back from its notation, its spellings and its receipts', () => {
    fc.assert(
      fc.property(anyView(game), (view) => {
        for (const order of game.legalOrders(view, 0)) {
          expect(game.readOrder(view, 0, order)).toEqual({ order });
          for (const say of LANGUAGES.map((language) => speak(language))) {
            expect(game.readOrder(view, 0, say(game.spellOrder(order)))).toEqual({ order });
            // A receipt names where a walk ends, and not which way it goes round.
            const receiptOf = (given) => given && say(game.describeOrder(view, 0, given));
            expect(receiptOf(game.readOrder(view, 0, receiptOf(order)).order)).toBe(receiptOf(order));
          }
        }
      }),
      { numRuns: 5 },
    );
  });

  test('any text gives a legal order, or a short refusal with no markup and up to three legal readings', () => {
    fc.assert(
      fc.property(anyView(game), fc.array(anySalad, { minLength: 20, maxLength: 20 }), (view, texts) => {
        const legal = game.legalOrders(view, 0);
        for (const text of texts) {
          const { order, refusal, readings = [] } = game.readOrder(view, 0, text);
          expect(legal).toEqual(expect.arrayContaining(refusal ? readings : [order]));
          expect(readings).toEqual([...new Set(readings)].slice(0, 3));
          if (refusal) expect(speak('en')(refusal)).toMatch(/^[^@<|[*]{10,160}$/);
        }
      }),
      { numRuns: 5 },
    );
  });
});

const bomber = findGame('bomber', 2);
const open = bomber.parse(OPEN_BOARD);
const anyDeed = fc.constantFrom(
  ...Object.entries(PLAYED).flatMap(([order, list]) => (order === 'stay' ? [] : sentencesIn(list))),
);

test('no word is thrown away: a negation or an unknown word anywhere stops a sentence from being played', () => {
  const words = fc.constantFrom(
    'not',
    'never',
    'without',
    'sans',
    'jamais',
    '没',
    '🚫',
    'maybe',
    'demain',
    '猫',
  );
  fc.assert(
    fc.property(anyDeed, words, fc.nat(), (sentence, word, place) => {
      const parts = sentence.split(' ');
      const text = parts.toSpliced(place % (parts.length + 1), 0, word).join(' ');
      expect(bomber.readOrder(open, 0, text).order, text).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});

test.each([
  'bomb at _',
  'place a bomb on _',
  'drop bomb _',
  'pose une bombe en _',
  '在_放炸彈',
  '把炸弹放在_',
])('“%s” is played for the player’s own tile alone', (sentence) => {
  const tiles = [...'ABCDE'].flatMap((column) => [1, 2, 3, 4, 5].map((row) => column + row));
  const played = tiles.filter((tile) => bomber.readOrder(open, 0, sentence.replace('_', tile)).order);
  expect(played).toEqual(['C3']);
});

test('the grammar defines just the rules that it uses', () => {
  const rules = [shared, english, french, chinese].flatMap(Object.entries);
  const used = rules.flatMap(([, pattern]) => String(pattern).match(/(?<=<)[\w.]+(?=>)/g) ?? []);
  expect(new Set(rules.map(([name]) => name))).toEqual(new Set([...used, 'sentence', 'keyword']));
});
