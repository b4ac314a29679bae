// Jobs on all the messages that are active in a server, of which there can be thousands.

import { shardKeyOf } from '../db/shards.ts';
import { activeMessagesIn, openBoardsIn } from './boards.ts';
import { type Job, startJob } from './jobs.ts';
import type { Store } from './store.ts';

function onEach(name: string, list: typeof openBoardsIn, change: (store: Store, id: number) => void): Job {
  return {
    name,
    isWanted: (store, serverId) => !store.servers.hasRemovedBot(serverId),
    *steps(store, serverId) {
      for (const { id } of list(store, serverId)) yield change(store, id);
    },
  };
}

export const MESSAGE_JOBS = {
  redraw: onEach('redraw', activeMessagesIn, (store, id) => store.messages.reviseOne(id, 'picture')),
  retryBoards: onEach('retryBoards', openBoardsIn, (store, id) => store.messages.retry(id)),
};

export function startOnMessages(store: Store, name: keyof typeof MESSAGE_JOBS, serverId: string): void {
  startJob(store, MESSAGE_JOBS[name], serverId, shardKeyOf(serverId));
}
