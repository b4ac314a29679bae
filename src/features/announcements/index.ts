import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { inServer, onMatch } from '../../discord/handlers/guards.ts';
import { starterOf } from '../../match/boards.ts';
import type { Match } from '../../match/rules/match.ts';
import { isSolo } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import { customId, withCallButton } from './cards.ts';
import { callRole, roleToCall } from './role-call.ts';
import { announcementsPage } from './settings-page.ts';
import { announcementTable } from './store.ts';

export { roleToPing } from './role-call.ts';
export { announcementTable } from './store.ts';

export const announcements: Feature = {
  buttons: handleButtons(customId, { callRole: inServer(onMatch(callRole)) }),
  settingsPages: { announcements: announcementsPage },
  afterFinish: (store, match, isNews) =>
    isNews && !isSolo(match) && match.openSeats === null ? () => tellServers(store, match) : undefined,
  decorateBoard: (card, { store, match, board, say }) =>
    roleToCall(store, match, board) ? withCallButton(card, match, say) : card,
};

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

    const { resultsChannelId } = announcementTable(store).of(serverId);
    const isThere =
      resultsChannelId === (starter && !starter.lost ? starter.channelId : channelId) ||
      store.messages.of('result', match.id).some((board) => board.serverId === serverId);
    if (resultsChannelId && !isThere)
      store.messages.add('result', match.id, { serverId, channelId: resultsChannelId, language });
  }
}
