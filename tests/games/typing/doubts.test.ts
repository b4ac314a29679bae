import { expect, test } from 'vitest';
import { findGame } from '../../../src/games/list.ts';
import { doubtsAbout } from '../../../src/games/typing/doubts.ts';
import { LANGUAGES, speak } from '../../../src/text/catalogue.ts';
import { OPEN_BOARD, PLAYED, sentencesIn } from './corpus.ts';

const bomber = findGame('bomber', 2);
const view = bomber.parse(OPEN_BOARD);
const offered = (text, locale = 'en') => doubtsAbout(bomber, view, 0, text, locale)?.readings;

test.each([
  ['d2', 'en', ['up right', 'down down']],
  ['B D2!', 'en', ['bomb up right', 'bomb down down']],
  ['throw d2', 'en', ['throw up right', 'throw down down']],
  ['e2', 'en', ['right right']],
  ['g2', 'fr', ['left left']],
  ['w', 'en', ['left', 'up']],
  ['bomb w2', 'zh-CN', ['bomb left left', 'bomb up up']],
  ['d', 'fr', ['down', 'right']],
  ['b', 'fr', ['bomb stay', 'down']],
  ['h d', 'en', ['up right']],
])('“%s” in %s may be %j', (text, locale, readings) => {
  expect(offered(text, locale)).toEqual(readings);
});

test('a tile that is named as one is not doubted', () => {
  for (const text of ['to D2', 'tile d2', 'throw at D2', 'en D2', '到D2', 'C2', 'D3'])
    expect(offered(text, 'fr'), text).toBeUndefined();
});

test('in English, nothing else that the grammar plays is doubted', () => {
  const doubted = Object.values(PLAYED)
    .flatMap(sentencesIn)
    .filter((text) => offered(text));
  expect(doubted).toEqual(['w', 'w2']);
});

test.each(LANGUAGES)('no order is doubted as the bot itself writes it in %s', (language) => {
  const say = speak(language);
  for (const order of bomber.legalOrders(view, 0))
    for (const text of [order, say(bomber.spellOrder(order)), say(bomber.describeOrder(view, 0, order))])
      expect(offered(text, language), text).toBeUndefined();
});
