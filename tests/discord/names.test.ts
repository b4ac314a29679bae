import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { press } from '../../src/discord/buttons.ts';
import { clip, contentOf, inWords } from '../../src/discord/cards/card.ts';
import { escapedName, plainName } from '../../src/discord/cards/names.ts';
import { customId } from '../../src/features/play/cards/ids.ts';
import { FEATURES } from '../../src/features.ts';

test.each([
  ['in a line', escapedName],
  [
    'in the words for a picture',
    (name) => contentOf(inWords({ lines: [], pictures: [{ alt: plainName(name) }] })),
  ],
])('whatever a name holds, Discord’s markdown reads it as that text %s', (_, write) => {
  const pieces = fc.constantFrom(
    ...'*_~|`\\[]()<>@#:-. a泡',
    '<@1>',
    '@everyone',
    'https://a.b',
    '<t:1>',
    '\n',
  );
  fc.assert(
    fc.property(fc.string({ unit: pieces, minLength: 1 }), (name) => {
      const nodes = parse(write(name), 'extended');
      expect(nodes.filter(({ type }) => type !== 'text')).toEqual([]);
      expect(nodes.map(({ content }) => content).join('')).toBe(plainName(name));
    }),
    { numRuns: 500 },
  );
});

test('a name cannot turn the rest of its line round', () => {
  expect(plainName('\u202eAnn')).toBe('Ann');
  expect(plainName('שלום\u2069')).toBe('\u2068שלום\u2069');
});

test('a text is never cut through a character', () => {
  expect(clip('a😀😀', 3)).toBe('a…');
  expect(clip('a😀😀', 4)).toBe('a😀…');
});

test('a button’s id is its fields, and a strange one reads as nothing', () => {
  expect(customId('order', { id: 12, key: '' }, 5, 'bomb up')).toBe('order|12|5|bomb up');
  expect(customId('order', { id: 12, key: 'aZ_9' }, 5, 'up')).toBe('order|12.aZ_9|5|up');
  for (const id of ['', 'constructor', 'order|x|5|up', 'order|1', 'help|chess']) {
    expect(press({ features: FEATURES }, id)).toBeUndefined();
  }
});
