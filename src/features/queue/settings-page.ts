import { tab } from '../../discord/cards/card.ts';
import type { SettingsPage } from '../../discord/feature.ts';
import { setOwnQueue } from './entries.ts';
import { ownQueueTable } from './store.ts';

/** Whether /find pairs a server's members with anyone, or only with each other. */
export const queuePage: SettingsPage = {
  title: 'queue.settings.title',

  show({ store, interaction, say }, idOf) {
    const chosen = ownQueueTable(store).has({ serverId: interaction.guildId }) ? 'own' : 'shared';
    return {
      lines: [say(`queue.settings.${chosen}.about`)],
      rows: [
        (['shared', 'own'] as const).map((choice) =>
          tab(idOf('queue', choice), say(`queue.settings.${choice}`), choice === chosen),
        ),
      ],
    };
  },

  change({ store, interaction }, _control, values) {
    setOwnQueue(store, interaction.guildId, values.includes('own'));
    return {};
  },
};
