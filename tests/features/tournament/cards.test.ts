import { expect, test } from 'vitest';
import { contentOf } from '../../../src/discord/cards/card.ts';
import { detailsCard, firstViewFor } from '../../../src/features/tournament/cards/details.ts';
import { boardLinks } from '../../../src/features/tournament/messages.ts';
import { enter, startNow } from '../../../src/features/tournament/running/changes.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { openEvent, snapshotOf } from './support.ts';

/** As long as a name can be, with every character escaped or missing from the pictures' font. */
const LONGEST_NAME = `한${'*'.repeat(31)}`;
const SNOWFLAKE = '1'.repeat(19);

test.each(['knockout', 'swiss'])(
  'the cards of a %s of 64 with the longest names keep every entry and link',
  (format) => {
    const place = { serverId: SNOWFLAKE, channelId: SNOWFLAKE };
    const { store, id, now, card, tick, board, openMatchIds } = openEvent(format, 0, { ...place, place });
    const shown = () => snapshotOf(store, card()).card({ picture: 'kept' });
    for (let number = 1; number <= 64; number++) enter(store, id, { id: String(number), name: LONGEST_NAME });
    expect(contentOf(shown())).toContain(shown().lines.at(-1));

    startNow(store, id);
    tick();
    tick();
    for (const matchId of openMatchIds())
      store.messages.markPosted(board(matchId).id, `${10n ** 18n + BigInt(matchId)}`, 1);
    const details = detailsCard(boardLinks(store), now(), firstViewFor(now(), '1'), '1', speak('fr'));
    const linksIn = (each) => contentOf(each).match(/^▶️.*\/\d{19}\)$/gm).length;
    expect(linksIn(details)).toBe(8);
    expect(linksIn(shown())).toBeGreaterThanOrEqual(6);
    expect(contentOf(shown())).toContain(shown().lines.findLast(Boolean));
    expect(details.pictures[0].alt.length).toBeLessThanOrEqual(1024);
  },
);

test('Details opens at one’s own pairing', () => {
  const { store, id, now } = openEvent('knockout', 64);
  startNow(store, id);
  const { lines, pictures } = detailsCard(
    boardLinks(store),
    now(),
    firstViewFor(now(), '3'),
    '3',
    speak('en'),
  );
  expect(lines).toContain('⏳ Player 3 vs Player 62');
  expect(pictures[0].alt).toContain('Player 62');
});

test('namesakes, names that differ past the cut and names that cannot be drawn are told apart', () => {
  const { store, id, now } = openEvent('knockout', 0);
  const long = 'Maximilian the Great';
  const names = ['Alex', 'Alex', `${long} I`, `${long} II`, 'Дмитрий', '張偉', '한별', 'Ζωή'];
  for (const [index, name] of names.entries()) enter(store, id, { id: String(index + 1), name });
  startNow(store, id);
  const { alt } = detailsCard(boardLinks(store), now(), firstViewFor(now(), '1'), '1', speak('en'))
    .pictures[0];
  expect(new Set(alt.match(/(Alex|Maximilian the …|한별) \(P\d\)/g)).size).toBe(5);
  expect(alt).not.toMatch(/(Дмитрий|張偉|Ζωή) \(/);
});
