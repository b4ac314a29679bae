import type { Shards } from '../db/shards.ts';
import { DAY } from '../lib/durations.ts';
import { openBoardsIn, showChange, takeDown } from './boards.ts';
import { reportBoards } from './follow-delivery.ts';
import type { Match } from './rules/match.ts';
import { playerOf } from './rules/players.ts';
import type { Hooks, Store } from './store.ts';
import { submit } from './submit.ts';

const KEPT_AFTER_REMOVAL = 30 * DAY;

/** Few enough rows that deleting them holds up no tap. */
const PURGE_BATCH = 200;

/** Erases a person from every server. */
export function forgetPerson(store: Store, userId: string): void {
  const at = store.transaction(() => {
    erase(store, userId);
    return store.erasures.stamp();
  });
  store.scrubber.scrub();
  store.erasures.note(userId, at);
}

/** Erases whoever a restore has brought back, and gives their number. */
export function forgetAgain(store: Store): number {
  return store.transaction(() => store.erasures.catchUp((userId) => erase(store, userId)));
}

/** They leave their open matches first, so that nobody waits for them. */
function erase(store: Store, userId: string): void {
  for (const match of store.matches.openFor(userId)) leaveForGood(store, match, userId);
  for (const feature of store.features) feature.forget?.(store, userId);
  store.messages.removePrivateOf(userId);
  for (const id of store.matches.idsOf(userId, -1)) {
    // The channel of their direct messages tells who they are.
    for (const boardId of store.matches.directBoardIds(id, userId)) store.messages.remove(boardId);
    store.matches.erasePerson(id, userId);
  }
  store.aliases.forget(userId);
}

/** The boards that are about to be erased are taken down, or they would go on looking alive. */
function leaveForGood(store: Store, match: Match, userId: string): void {
  submit(store, match.id, { kind: match.state === 'gathering' ? 'leave' : 'resign', userId });
  showChange(store, match.id, 'picture');
  const isNobodyElses = match.players.every((player) => [null, userId].includes(player.userId));
  for (const board of store.messages.of('match', match.id)) {
    const isDirect = !board.serverId && board.id === playerOf(match, userId)?.boardId;
    if (isNobodyElses || isDirect) takeDown(store, board);
  }
}

/** Gives up the messages of a server that removed the bot, and starts the count to its erasure. */
export function leaveServer(store: Store, serverId: string): void {
  store.transaction(() => {
    for (const board of openBoardsIn(store, serverId)) {
      store.messages.markLost(board.id);
      reportBoards(store, board.subjectId);
    }
    for (const feature of store.features) feature.leaveServer?.(store, serverId);
    store.servers.setRemovedAt(serverId, Date.now());
  });
}

/** Catches up with the servers that removed the bot, or took it back, while it was down. */
export function reconcileServers(
  store: Store,
  shards: Shards,
  isMember: (serverId: string) => boolean,
): void {
  for (const { id, removedAt } of store.servers.onShards(shards)) {
    if (removedAt === null && !isMember(id)) leaveServer(store, id);
    if (removedAt !== null && isMember(id)) store.servers.setRemovedAt(id, null);
  }
}

/** Erases a little more of the servers whose time is up. */
export function purgeServers(store: Store, shards: Shards): void {
  const serverId = store.servers.removedBefore(Date.now() - KEPT_AFTER_REMOVAL, shards);
  if (!serverId) return;
  store.transaction(() => {
    const boards = store.messages.someIn(serverId, PURGE_BATCH);
    for (const { id, kind, subjectId } of boards) {
      if (kind === 'match') store.matches.eraseServer(subjectId, serverId);
      store.messages.remove(id);
    }
    const isErased = ({ eraseServer }: Hooks) => eraseServer?.(store, serverId, PURGE_BATCH) ?? true;
    if (boards.length === 0 && store.features.every(isErased)) store.servers.remove(serverId);
  });
  store.scrubber.scrub();
}
