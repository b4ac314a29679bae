import { expect, test } from 'vitest';
import { recordPosted, recordShown } from '../../../src/discord/delivery/results.ts';
import { startNow } from '../../../src/features/tournament/running/changes.ts';
import { openEvent, snapshotOf } from './support.ts';

test('the card is sent again when a board that it links to gets a new post', () => {
  const { store, id, card, matchOf } = openEvent('knockout', 2);
  startNow(store, id);
  recordShown(store, snapshotOf(store, card()), { picture: 'new' });
  expect(card().revision).toBe(card().shownRevision);

  recordPosted(store, store.messages.of('match', matchOf(1))[0], '4242');
  expect(card().revision).toBeGreaterThan(card().shownRevision);
  expect(snapshotOf(store, card()).card({ picture: 'kept' }).lines.join()).toContain('/4242');
});
