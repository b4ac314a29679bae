// What the queue's cards are made from.

import type { InteractionContext } from '../../discord/context.ts';
import { defineMessage } from '../../discord/define-message.ts';
import type { Listing } from '../../discord/feature.ts';
import { entryCard, entryListing } from './cards.ts';
import { companyToShow, isOnOffer } from './counts.ts';
import { endFailed } from './entries.ts';
import { queueTable } from './store.ts';

/** Nothing depends on an entry's card, so deleting it ends the search. */
export const entryMessage = defineMessage(({ store, message, say }) => {
  const entry = queueTable(store).find(message.subjectId);
  if (!entry || !isOnOffer(entry)) return undefined;
  return {
    title: say('queue.title'),
    turn: entry.asks,
    pings: entry.state === 'asked' ? [entry.userId] : [],
    card: (options) => entryCard(entry, () => companyToShow(store, entry), say, options),
  };
});

export function entryListings({ store, services, person, say }: InteractionContext): Listing[] {
  return queueTable(store)
    .openFor(person.id)
    .flatMap((entry) => {
      const [card] = store.messages.of('wait', entry.id);
      try {
        return entryListing(entry, card, say);
      } catch (err) {
        endFailed(store, services.log, [entry.id], err);
        return [];
      }
    });
}
