import { expect, vi } from 'vitest';
import { runQueue } from '../../../src/features/queue/matchmaker.ts';
import { followCard, startWaiting } from '../../../src/features/queue/waiting.ts';
import { openClub } from '../../match/support.ts';

export const SHARDS = { ids: [0], count: 1 };

/** Each person has a server of their own. */
export const homeOf = ({ id }) => ({ serverId: `10${id}`, channelId: `20${id}` });

/** A club with shorthand for its queue. */
export function openQueue() {
  const club = openClub();
  const { store } = club;

  function showCard(waitId) {
    for (const { id } of store.messages.of('wait', waitId)) {
      if (!store.messages.get(id).messageId) store.messages.markPosted(id, `30${id}`, 0);
      store.messages.markShown(store.messages.get(id), 0);
    }
    followCard(store, waitId);
  }

  const queue = {
    ...club,
    showCard,
    ask: (person, wishes = {}, place = homeOf(person)) =>
      startWaiting(store, place, { person, game: 'bomber', pace: 'live', ...wishes }),

    find(person, wishes = {}, place = homeOf(person)) {
      const wait = queue.ask(person, wishes, place);
      expect(wait).not.toHaveProperty('refusal');
      showCard(wait.id);
      return wait.id;
    },

    /** Lets time pass, with the shard served, and runs a round. */
    async run(after = 0) {
      vi.setSystemTime(Date.now() + after);
      store.shardHeartbeats.record(SHARDS, Date.now());
      await runQueue(store);
    },

    states: (...waitIds) => waitIds.map((id) => store.waits.find(id)?.state),
    matchOf: (person) => store.matches.openFor(person.id)[0],

    async pair(first, second, wishes = {}) {
      for (const person of [first, second]) queue.find(person, wishes);
      await queue.run(3000);
      return queue.matchOf(first).id;
    },
  };
  return queue;
}
