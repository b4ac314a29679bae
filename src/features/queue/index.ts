import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { cancel, cancelListed, find, playMeanwhile, ready } from './buttons.ts';
import { customId, withFindButton } from './cards.ts';
import { recount } from './counts.ts';
import { removeEntry, removeIfCardIsDone, revisingCards } from './entries.ts';
import { runQueue } from './matchmaker.ts';
import { entryListings, entryMessage } from './messages.ts';
import { queuePage } from './settings-page.ts';
import { ownQueueTable, queueTable } from './store.ts';

export { find, queueTable };

export const queue: Feature = {
  buttons: handleButtons(customId, { find, withdrawWait: cancel, ready, playMeanwhile, cancelListed }),
  urgencies: { ready: 'play' },
  messages: { wait: entryMessage },
  onDelivery: { wait: removeIfCardIsDone },
  chores: [({ store, log }) => runQueue(store, log), recount],
  decorateBoard: withFindButton,
  listings: entryListings,
  settingsPages: { queue: queuePage },
  keepsToItself: (store, serverId) => ownQueueTable(store).has({ serverId }),

  activeMessages: (store, serverId) =>
    queueTable(store)
      .idsIn(serverId)
      .flatMap((id) => store.messages.of('wait', id)),

  forget(store, userId) {
    for (const { id } of queueTable(store).allOf(userId)) removeEntry(store, id);
  },

  jobs: [revisingCards],

  *leaveServer(store, serverId) {
    for (const id of queueTable(store).idsIn(serverId)) yield queueTable(store).remove(id);
  },
};
