import { expect, vi } from 'vitest';
import { joinQueue, removeIfCardIsDone } from '../../../src/features/queue/entries.ts';
import { runQueue } from '../../../src/features/queue/matchmaker.ts';
import { queueTable } from '../../../src/features/queue/store.ts';
import { openClub } from '../../match/support.ts';

export const SHARDS = { ids: [0], count: 1 };

export const STRICT_LOG = { error: ({ err }) => expect.unreachable(err.stack) };

/** Each person has a server of their own. */
export const homeOf = ({ id }) => ({ serverId: `10${id}`, channelId: `20${id}` });

/** A club with shorthand for its queue. */
export function openQueue() {
  const club = openClub();
  const { store } = club;

  function showCard(entryId) {
    for (const { id } of store.messages.of('wait', entryId)) {
      if (!store.messages.get(id).messageId) store.messages.markPosted(id, `30${id}`, 0);
      store.messages.markShown(store.messages.get(id), 0);
    }
    removeIfCardIsDone(store, entryId);
  }

  const queue = {
    ...club,
    showCard,
    ask: (person, wishes = {}, place = homeOf(person)) =>
      joinQueue(store, place, { person, game: 'bomber', pace: 'live', ...wishes }),

    find(person, wishes = {}, place = homeOf(person)) {
      const entry = queue.ask(person, wishes, place);
      expect(entry).not.toHaveProperty('refusal');
      showCard(entry.id);
      return entry.id;
    },

    /** Lets time pass, with the shard served, and runs a round. */
    async run(after = 0) {
      vi.setSystemTime(Date.now() + after);
      store.shardHeartbeats.record(SHARDS, Date.now());
      await runQueue(store, STRICT_LOG);
    },

    states: (...entryIds) => entryIds.map((id) => queueTable(store).find(id)?.state),
    matchOf: (person) => store.matches.openFor(person.id)[0],

    async pair(first, second, wishes = {}) {
      for (const person of [first, second]) queue.find(person, wishes);
      await queue.run(3000);
      return queue.matchOf(first).id;
    },
  };
  return queue;
}
