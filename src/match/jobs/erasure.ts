import { type Shards, shardKeyOf } from '../../db/shards.ts';
import { DAY } from '../../lib/durations.ts';
import { showChange, takeDown } from '../boards.ts';
import { reportBoards } from '../follow-delivery.ts';
import type { FeatureController, Match } from '../rules/match.ts';
import { playerOf } from '../rules/players.ts';
import { FORGET, jobTable } from '../sql/jobs.ts';
import type { Store } from '../store.ts';
import { submit } from '../submit.ts';
import { type Job, startJob } from './jobs.ts';

const KEPT_AFTER_REMOVAL = 30 * DAY;

/** Erases a person from every server. A long history is hidden at once, and erased by the process with the shard. */
export function forgetPerson(store: Store, userId: string, shardKey = 0): void {
  const at = store.transaction(() => {
    startJob(store, erasingPerson, userId, shardKey);
    return store.erasures.stamp();
  });
  store.erasures.note(userId, at);
  store.scrubber.scrub();
}

/** Erases whoever a restore has brought back, and gives their number. */
export function forgetAgain(store: Store): number {
  return store.transaction(() =>
    store.erasures.catchUp((userId) => startJob(store, erasingPerson, userId, 0)),
  );
}

const erasingPerson: Job = {
  name: FORGET,
  erases: true,
  *steps(store, userId) {
    erasePresent(store, userId);
    for (const feature of store.features) yield* feature.forgetHistory?.(store, userId) ?? [];
    for (const id of store.matches.idsOf(userId, -1)) yield eraseSeat(store, id, userId);
    // Others may have named them meanwhile, as in a challenge.
    erasePresent(store, userId);
    for (const id of store.matches.idsOf(userId, -1)) eraseSeat(store, id, userId);
  },
};

/** All but their history. They leave their open matches first, so that nobody waits for them. */
function erasePresent(store: Store, userId: string): void {
  const open = store.matches.openFor(userId, { withPractice: true });
  for (const match of open) if (!match.isPractice) leaveForGood(store, match, userId);
  for (const feature of store.features) feature.forget?.(store, userId);
  store.messages.removePrivateOf(userId);
  for (const { id } of open) eraseSeat(store, id, userId);
  store.aliases.forget(userId);
}

function eraseSeat(store: Store, matchId: number, userId: string): void {
  // The channel of their direct messages tells who they are.
  for (const boardId of store.matches.directBoardIds(matchId, userId)) store.messages.remove(boardId);
  store.matches.erasePerson(matchId, userId);
}

/** The boards that are about to be erased are taken down, or they would go on looking alive. */
function leaveForGood(store: Store, match: Match, userId: string): void {
  submit(store, match.id, { kind: match.state === 'gathering' ? 'leave' : 'resign', userId });
  showChange(store, match.id, 'picture');
  const isNobodyElses =
    match.openSeats === null && match.players.every((player) => [null, userId].includes(player.userId));
  for (const board of store.messages.of('match', match.id)) {
    const isDirect =
      match.openSeats === null && !board.serverId && board.id === playerOf(match, userId)?.boardId;
    if (isNobodyElses || isDirect) takeDown(store, board);
  }
}

/** Takes a feature's bot's name off all that it has played in. It resigns when next asked. Needs a transaction. */
export function eraseController(store: Store, controller: FeatureController): void {
  for (const id of store.matches.eraseController(controller)) showChange(store, id, 'picture');
  for (const feature of store.features) feature.onControllerErased?.(store, controller);
}

/** Gives up the messages of a server that removed the bot, and starts the count to its erasure. */
export function leaveServer(store: Store, serverId: string): void {
  store.transaction(() => {
    store.servers.setRemovedAt(serverId, Date.now());
    startJob(store, leavingServer, serverId, shardKeyOf(serverId));
  });
}

const leavingServer: Job = {
  name: 'leaveServer',
  isWanted: (store, serverId) => store.servers.hasRemovedBot(serverId),
  *steps(store, serverId) {
    for (const id of store.matches.openBoardIdsIn(serverId)) {
      const board = store.messages.find(id);
      if (!board) continue;
      store.messages.markLost(board.id);
      yield reportBoards(store, board.subjectId);
    }
    for (const feature of store.features) yield* feature.leaveServer?.(store, serverId) ?? [];
  },
};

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

/** Erases the servers whose time is up, one at a time. */
export function purgeServers(store: Store, shards: Shards): void {
  const serverId = store.servers.removedBefore(Date.now() - KEPT_AFTER_REMOVAL, shards);
  if (!serverId || jobTable(store).idOf(erasingServer.name, serverId)) return;
  startJob(store, erasingServer, serverId, shardKeyOf(serverId));
  store.scrubber.scrub();
}

const erasingServer: Job = {
  name: 'eraseServer',
  erases: true,
  isWanted: (store, serverId) => store.servers.hasRemovedBot(serverId),
  *steps(store, serverId) {
    for (const feature of store.features) yield* feature.eraseServer?.(store, serverId) ?? [];
    for (;;) {
      const [message] = store.messages.someIn(serverId, 1);
      if (!message) return store.servers.remove(serverId);
      if (message.kind === 'match') store.matches.eraseServer(message.subjectId, serverId);
      yield store.messages.remove(message.id);
    }
  },
};

export const ERASURE_JOBS = [erasingPerson, leavingServer, erasingServer];
