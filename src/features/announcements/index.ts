import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { inServer, onMatch } from '../../discord/guards.ts';
import { isSolo } from '../../match/rules/players.ts';
import { callRole } from './buttons.ts';
import { withCallButton } from './cards.ts';
import { customId } from './ids.ts';
import { tellServers } from './results.ts';
import { roleToCall } from './role-call.ts';
import { announcementsPage } from './settings-page.ts';

export { announcementTable } from './store.ts';

export const announcements: Feature = {
  buttons: handleButtons(customId, { callRole: inServer(onMatch(callRole)) }),
  settingsPages: { announcements: announcementsPage },
  afterFinish: (store, match, isNews) =>
    isNews && !isSolo(match) ? () => tellServers(store, match) : undefined,
  decorateBoard: (card, { store, match, board, say }) =>
    roleToCall(store, match, board) ? withCallButton(card, match, say) : card,
};
