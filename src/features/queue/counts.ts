// The counts on a waiting card.

import { LRUCache } from 'lru-cache';
import { isOnShards } from '../../db/shards.ts';
import { perBot, type Services } from '../../discord/services.ts';
import { GAME_IDS } from '../../games/kit/game.ts';
import { RECENT } from '../../lib/at-most.ts';
import { SECOND } from '../../lib/durations.ts';
import { PACES } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { Company } from './cards.ts';
import { type Queue, type QueueEntry, queueTable } from './store.ts';

const BETWEEN_RECOUNTS = 15 * SECOND;

/** By entry: what its card was last made with. */
const countsShown = perBot((_: Store) => new LRUCache<number, string>(RECENT));

const recounts = perBot(() => ({
  lastId: 0,
  resting: new LRUCache<number, true>({ max: 1000, ttl: BETWEEN_RECOUNTS }),
}));

export function companyToShow(store: Store, entry: QueueEntry): Company {
  const company = companyOf(store, entry);
  countsShown(store).set(entry.id, JSON.stringify(company));
  return company;
}

/** Looks at one card a round, so that a long queue takes no more of the rate limit than a short one. */
export function recount(services: Services): void {
  const { store, shards } = services;
  const progress = recounts(services);
  const entry = queueTable(store).nextWaiting(progress.lastId) ?? queueTable(store).nextWaiting(0);
  if (!entry) return;
  progress.lastId = entry.id;
  const [card] = store.messages.of('wait', entry.id);
  if (!card || card.revision !== card.shownRevision || !isOnShards(shards, card.shardKey)) return;
  if (progress.resting.has(entry.id)) return;
  if (countsShown(store).get(entry.id) === JSON.stringify(companyOf(store, entry))) return;
  progress.resting.set(entry.id, true);
  store.unsyncedTransaction(() => store.messages.reviseOne(card.id, 'words'));
}

export const isOnOffer = ({ game, pace }: Queue) =>
  GAME_IDS.some((id) => id === game) && PACES.includes(pace);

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
