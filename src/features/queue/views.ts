// What the queue's cards are made from.

import { speakOn } from '../../discord/cards/language.ts';
import type { InteractionContext } from '../../discord/context.ts';
import type { Snapshot } from '../../discord/delivery/snapshot.ts';
import type { App, Listing } from '../../discord/feature.ts';
import { GAME_IDS } from '../../games/kit/game.ts';
import { PACES } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import type { Company } from './cards.ts';
import { entryCard, entryListing } from './cards.ts';
import { endFailed } from './entries.ts';
import type { Queue, QueueEntry } from './store.ts';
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
    card: (options) => entryCard(entry, () => companyOf(store, entry), say, options),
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

const isOnOffer = ({ game, pace }: Queue) => GAME_IDS.includes(game) && PACES.includes(pace);

function companyOf(store: Store, entry: QueueEntry): Company {
  const entries = queueTable(store);
  const queues = entries.queuesIn(entry.pool).filter(isOnOffer);
  const joined = entries.openFor(entry.userId);
  // Someone who waits at several paces must not take themselves for company.
  const ownOthers = joined.filter(
    ({ id, pool, state }) => id !== entry.id && pool === entry.pool && state === 'waiting',
  );
  return {
    waiting: queues.reduce((sum, { people }) => sum + people, 0) - ownOthers.length,
    playing: entries.countPlaying(),
    otherQueues: queues.filter(
      ({ game, pace }) => !joined.some((own) => own.game === game && own.pace === pace),
    ),
  };
}
