import { setImmediate } from 'node:timers/promises';
import type { Shards } from '../../db/shards.ts';
import { showChange, starterOf } from '../../match/boards.ts';
import type { Match } from '../../match/rules/match.ts';
import { isSolo } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import { badgesEarned } from '../badges/earning.ts';

/** How many matches a round takes up. The backlog can be years of them, and must leave the processor to play. */
const BATCHES = { news: 200, backlog: 20 };

/** Gives finished matches their badges, and tells their servers of those that are news. Each is taken up once. */
export async function takeUpFinishes(
  store: Store,
  shards: Shards,
  onError: (error: unknown, matchId: number) => void,
): Promise<void> {
  for (const which of ['backlog', 'news'] as const) {
    for (const id of store.finishes.owed(which, shards, BATCHES[which])) {
      takeUp(store, id, which === 'news', onError);
      await setImmediate();
    }
  }
}

function takeUp(
  store: Store,
  matchId: number,
  isNews: boolean,
  onError: (error: unknown, matchId: number) => void,
): void {
  const read = store.matches.find(matchId);
  let earned: ReturnType<typeof badgesEarned> = [];
  try {
    // Outside the transaction, since it may play the whole match again.
    if (read) earned = badgesEarned(store, read);
  } catch (error) {
    // A match that cannot be replayed must not hold up all the others.
    onError(error, matchId);
  }
  store.unsyncedTransaction(() => {
    if (!store.finishes.take(matchId)) return;
    // Another process may have voided it since, or erased one of its players.
    const match = store.matches.get(matchId);
    const awarded = earned
      .filter(({ userId }) => match.rated && match.players.some((player) => player.userId === userId))
      .filter(({ userId, badge }) => store.badges.award(userId, badge, matchId));
    if (isNews && awarded.length > 0) showChange(store, matchId, 'words');
    if (isNews && !isSolo(match)) tellServers(store, match);
  });
}

/** A thread's starter shows the last result in that thread, and a results channel gets each one. */
function tellServers(store: Store, match: Match): void {
  const boards = store.messages
    .of('match', match.id)
    .filter((board) => !board.userId && !board.inPrivateThread);
  for (const { serverId, channelId, language } of boards) {
    if (store.servers.hasRemovedBot(serverId)) continue;
    const starter = starterOf(store, channelId);
    if (starter && starter.subjectId < match.id)
      store.messages.handOver(starter.id, 'threadStarter', match.id);

    const { resultsChannelId } = store.announcements.of(serverId);
    const isThere =
      resultsChannelId === (starter && !starter.lost ? starter.channelId : channelId) ||
      store.messages.of('result', match.id).some((board) => board.serverId === serverId);
    if (resultsChannelId && !isThere)
      store.messages.add('result', match.id, { serverId, channelId: resultsChannelId, language });
  }
}
