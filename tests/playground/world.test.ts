import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markup } from '../../src/playground/site/markup.ts';
import { textsIn } from '../../src/playground/world/texts.ts';
import { World } from '../../src/playground/world/world.ts';

const world = new World('http://127.0.0.1', Date.now);

test('a user keeps only the latest private messages', () => {
  const user = world.addUser('Ann');
  const channel = world.addChannel(world.addServer('Server'), 'general');
  for (let count = 0; count < 60; count++)
    world.post({ channel, author: user, privateTo: user, content: `${count}` });
  expect([channel.messages.size, world.visible(channel, user)[0].content]).toEqual([50, '10']);
});

test.each(['fr', 'zh-CN', 'zh-TW'])(
  'the playground has all its words in %s, with the same placeholders',
  (locale) => {
    const outline = (texts) =>
      Object.values(texts)
        .flatMap(Object.entries)
        .map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
    expect(textsIn(locale)).not.toBe(textsIn('en-US'));
    expect(outline(textsIn(locale))).toEqual(outline(textsIn('en-US')));
  },
);

test('small print may follow a list', () => {
  expect(markup('1. Rule\n-# Detail', world).map(({ style }) => style)).toEqual(['listItem', 'subtext']);
});

test('no jumble of markdown makes a link that is not to the web', () => {
  const piece = fc.constantFrom(
    ...['*', '_', '||', '`', '```', '\n', '- ', '# ', '> ', '\\', ' ', '<', '>', '[a](', ')'],
    ...['javascript:x', 'https://a.b', '<t:1:R>'],
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      expect(JSON.stringify(markup(pieces.join(''), world))).not.toMatch(/"url":"(?!https:)/);
    }),
    { numRuns: 500, examples: [[['[a](', 'javascript:x', ')']], [['<', 'javascript:/x', '>']]] },
  );
});
