// Jobs on all the messages that are active in a server, of which there can be thousands.

import { shardKeyOf } from '../../db/shards.ts';
import type { Store } from '../store.ts';
import { type Job, startJob } from './jobs.ts';

const isWanted = (store: Store, serverId: string) => !store.servers.hasRemovedBot(serverId);

export const MESSAGE_JOBS = {
  redraw: {
    name: 'redraw',
    isWanted,
    *steps(store, serverId) {
      for (const id of store.matches.openBoardIdsIn(serverId)) yield store.messages.reviseOne(id, 'picture');
      for (const feature of store.features)
        for (const { id } of feature.activeMessages?.(store, serverId) ?? [])
          yield store.messages.reviseOne(id, 'picture');
    },
  },
  retryBoards: {
    name: 'retryBoards',
    isWanted,
    *steps(store, serverId) {
      for (const id of store.matches.openBoardIdsIn(serverId)) yield store.messages.retry(id);
    },
  },
} satisfies Record<string, Job>;

export function startOnMessages(store: Store, name: keyof typeof MESSAGE_JOBS, serverId: string): void {
  startJob(store, MESSAGE_JOBS[name], serverId, shardKeyOf(serverId));
}
