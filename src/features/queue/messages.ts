// What the queue's cards are made from.

import { speakOn } from '../../discord/cards/language.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { Snapshot } from '../../discord/delivery/snapshot.ts';
import type { App, Listing } from '../../discord/feature.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import { entryCard, entryListing } from './cards.ts';
import { companyToShow, isOnOffer } from './counts.ts';
import { endFailed } from './entries.ts';
import { queueTable } from './store.ts';

/** Nothing depends on an entry's card, so deleting it ends the search. */
export function entryMessage({ store }: App, message: LiveMessage): Snapshot | undefined {
  const entry = queueTable(store).find(message.subjectId);
  if (!entry || !isOnOffer(entry)) return undefined;
  const server = store.servers.get(message.serverId);
  const say = speakOn(message, server);
  const isNewlyAsked = entry.state === 'asked' && message.pingedTurn < entry.asks;
  return {
    message,
    say,
    title: say('queue.title'),
    turn: entry.asks,
    pings: isNewlyAsked && server.pings ? [entry.userId] : [],
    card: (options) => entryCard(entry, () => companyToShow(store, entry), say, options),
  };
}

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
