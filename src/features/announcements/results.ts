import { starterOf } from '../../match/boards.ts';
import type { Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import { announcementTable } from './store.ts';

/** A thread's starter shows the last result in that thread, and a results channel gets each one. */
export function tellServers(store: Store, match: Match): void {
  const boards = store.messages
    .of('match', match.id)
    .filter((board) => !board.userId && !board.inPrivateThread);
  for (const { serverId, channelId, language } of boards) {
    if (store.servers.hasRemovedBot(serverId)) continue;
    const starter = starterOf(store, channelId);
    if (starter && starter.subjectId < match.id)
      store.messages.handOver(starter.id, 'threadStarter', match.id);

    const { resultsChannelId } = announcementTable(store).of(serverId);
    const isThere =
      resultsChannelId === (starter && !starter.lost ? starter.channelId : channelId) ||
      store.messages.of('result', match.id).some((board) => board.serverId === serverId);
    if (resultsChannelId && !isThere)
      store.messages.add('result', match.id, { serverId, channelId: resultsChannelId, language });
  }
}
